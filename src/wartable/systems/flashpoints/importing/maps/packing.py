"""XML and compressed data, read so that neither can swell without bound."""

import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from wartable.core.errors import Refusal
from wartable.files.foreign import MAX_UNPACKED

MAX_ELEMENTS = 500_000


def parse_xml(source: str | bytes) -> Element:
    if (source.count(b"<") if isinstance(source, bytes) else source.count("<")) > MAX_ELEMENTS:
        raise Refusal(f"Its XML has over {MAX_ELEMENTS:,} tags, which is the most that can be imported.")
    try:
        return fromstring(source)
    except DefusedXmlException:
        raise Refusal("Its XML defines entities, which no map needs and Wartable does not expand.") from None
    except (ParseError, ValueError, LookupError) as error:
        raise Refusal(f"Its XML cannot be read ({error}). Save it again from its program.") from None


def unpack(data: bytes, method: str, most: int = MAX_UNPACKED) -> bytes:
    """Up to one byte more than `most`, so that the caller can tell that there was too much."""
    damaged = Refusal(f"Its {method} data is damaged. Save it again from its program.")
    if method == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(data).read(most + 1)
        except zstandard.ZstdError:
            raise damaged from None
    try:
        return zlib.decompressobj(wbits=zlib.MAX_WBITS | 32).decompress(data, most + 1)  # zlib or gzip
    except zlib.error:
        raise damaged from None
