#!/bin/sh
# Compose runs this before the database, as root, with the checkout as its working folder.
# Usage: setup.sh SECRETS_FOLDER DATABASE_USER APP_USER
set -eu
secrets=$1 database_user=$2 app_user=$3

# Written whole or not at all, and readable by one user.
keep() {
  (umask 077 && cat >"$secrets/$1.part")
  chown "$2" "$secrets/$1.part"
  sync "$secrets/$1.part"
  mv "$secrets/$1.part" "$secrets/$1"
}

if [ -s "$secrets/password" ]; then
  password=$(cat "$secrets/password")
else
  password=$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')
fi
[ "${#password}" -eq 64 ]
echo "$password" | keep password "$database_user"
echo "*:*:*:tenfold_app:$password" | keep pgpass "$app_user"
# The database's user may be unable to read the checkout.
keep postgres.sh "$database_user" <deploy/postgres.sh

# Compose names volumes after the project, and the project after the folder unless .env names it.
# A fixed name in docker-compose.yml would orphan the volumes of every folder with another name.
pin_project_name() {
  if [ ! -e .env ]; then
    : >>.env && chown --reference=. .env || return
  fi
  printf '\n# The volumes are named after this. With it, this folder can be renamed or moved.\n%s\n' \
    "COMPOSE_PROJECT_NAME=$PROJECT_NAME" >>.env
}

if ! grep -Eqs '^\s*(export\s+)?COMPOSE_PROJECT_NAME\s*[=:]' .env; then
  (pin_project_name) ||
    echo "Add COMPOSE_PROJECT_NAME=$PROJECT_NAME to .env before you rename this folder." >&2
fi
