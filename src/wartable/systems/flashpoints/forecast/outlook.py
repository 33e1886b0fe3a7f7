from wartable.systems.flashpoints.forecast.totals import Totals

Outlook = Totals
