"""What every route needs: the request's context, errors, templates, assets and sockets."""
