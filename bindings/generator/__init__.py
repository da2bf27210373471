"""Makes ringfx_api.json from the public headers, and the bindings from that. Run scripts/bindings."""
