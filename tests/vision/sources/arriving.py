from tableref.vision.sources import Outage


def until(arrivals, wanted):
    """Reads on to the next frame, or the next outage with this reason."""
    for _, arrival in zip(range(300), arrivals, strict=False):
        if (arrival.reason if isinstance(arrival, Outage) else "frame") == wanted:
            return arrival
    raise AssertionError(f"no {wanted} came")
