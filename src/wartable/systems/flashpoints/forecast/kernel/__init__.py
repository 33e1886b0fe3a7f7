"""Whole battles, played on a board of whole numbers. Like the tactics, it runs either compiled or plain."""
