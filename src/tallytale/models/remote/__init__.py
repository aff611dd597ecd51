"""Models that answer over HTTP. Their libraries take seconds to import, so each is loaded on first use."""
