from tests.support.staging import staged


async def seated_at(table, serve, **settings):
    """A client for each seat, at a position made with `days_table`."""
    server = await serve(games=staged("ten-days", table.state), away_seconds=600)
    return await server.table(table.state.seats, game="ten-days", **settings)
