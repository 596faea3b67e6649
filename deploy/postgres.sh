#!/bin/sh
# Starts Compose's Postgres. It first makes the cluster if there is none, and brings its roles into
# line with the secrets. That is done in single-user mode, which needs no old password.
# Usage: postgres.sh PASSWORD_FILE [OPTION OF POSTGRES]...
set -eu
app_password=$(cat "$1")
shift

if [ ! -s "$PGDATA/PG_VERSION" ]; then
  initdb --username=tenfold --encoding=UTF8 --auth-local=trust --auth-host=scram-sha-256
fi
# A platform may have widened it, and Postgres then refuses to start.
chmod 700 "$PGDATA"
grep -Eq '^host\s+all\s+all\s+all\s' "$PGDATA/pg_hba.conf" ||
  echo 'host all all all scram-sha-256' >>"$PGDATA/pg_hba.conf"

# A statement ends at a semicolon before an empty line. One that fails is not logged: it may hold
# a password.
single_user() {
  postgres --single -j -c exit_on_error=on -c log_min_error_statement=panic \
    -c log_error_verbosity=terse -c log_checkpoints=off "$1"
}

# So that no character of a password needs escaping.
as_text() {
  printf "convert_from('\\\\x%s', 'UTF8')" "$(printf %s "$1" | od -An -v -tx1 | tr -d ' \n')"
}

databases=$(mktemp)
single_user postgres >"$databases" <<SQL
SELECT datname FROM pg_database;
SQL
grep -q '"tenfold"' "$databases" || single_user postgres >/dev/null <<SQL
CREATE DATABASE tenfold;
SQL
rm "$databases"

single_user tenfold >/dev/null <<SQL
DO \$\$
DECLARE
  name text;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'tenfold_app') THEN
    CREATE ROLE tenfold_app LOGIN;
  END IF;
  EXECUTE format('ALTER ROLE tenfold_app PASSWORD %L', $(as_text "$app_password"));
  -- With no password, the superuser can log in only from inside the container.
  EXECUTE format('ALTER ROLE tenfold PASSWORD %L', nullif($(as_text "${POSTGRES_PASSWORD:-}"), ''));
  GRANT USAGE, CREATE ON SCHEMA public TO tenfold_app;
  -- Up to 0.4.0 the superuser made the tables. REASSIGN OWNED refuses a cluster's first role.
  FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tableowner = 'tenfold'
  LOOP
    EXECUTE format('ALTER TABLE public.%I OWNER TO tenfold_app', name);
  END LOOP;
END \$\$;
SQL

exec postgres "$@"
