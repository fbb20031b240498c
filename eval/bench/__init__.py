"""`pennoyer bench`: every feature through each interface, beside the stock way."""
