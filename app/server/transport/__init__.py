"""What we change in uvicorn and asyncio. It leans on their internals."""
