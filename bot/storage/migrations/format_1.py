"""The first tables."""

SQL = """
    CREATE TABLE tables (
        channel INTEGER PRIMARY KEY, guild INTEGER NOT NULL, revision INTEGER NOT NULL,
        wake_at REAL, touched_at REAL NOT NULL, data TEXT NOT NULL
    );
    CREATE INDEX tables_by_guild ON tables (guild);
    -- What Discord shows of each table, and up to which revision.
    CREATE TABLE screens (
        channel INTEGER PRIMARY KEY, published INTEGER NOT NULL, data TEXT NOT NULL
    );
    -- Lines that wait to be posted as messages of their own.
    CREATE TABLE notices (
        number INTEGER PRIMARY KEY AUTOINCREMENT, channel INTEGER NOT NULL, line TEXT NOT NULL
    );
    CREATE INDEX notices_by_channel ON notices (channel);
    CREATE TABLE history (
        channel INTEGER, revision INTEGER, lines TEXT NOT NULL, PRIMARY KEY (channel, revision)
    ) WITHOUT ROWID;
    -- The tables that may name a user, so that they can be forgotten.
    CREATE TABLE visits (user INTEGER, channel INTEGER, PRIMARY KEY (user, channel)) WITHOUT ROWID;
    CREATE INDEX visits_by_channel ON visits (channel);
    CREATE TABLE proofs (
        number INTEGER PRIMARY KEY, channel INTEGER NOT NULL, guild INTEGER NOT NULL,
        at REAL NOT NULL, sealed INTEGER NOT NULL, proof TEXT NOT NULL
    );
    CREATE INDEX proofs_by_channel ON proofs (channel);
    CREATE TABLE damaged (
        channel INTEGER NOT NULL, guild INTEGER NOT NULL, at REAL NOT NULL, data NOT NULL
    );

    CREATE TABLE wallets (
        guild INTEGER, user INTEGER, name TEXT NOT NULL, chips INTEGER NOT NULL CHECK (chips >= 0),
        entries INTEGER NOT NULL, topped_up_at REAL, PRIMARY KEY (guild, user)
    ) WITHOUT ROWID;
    CREATE TABLE ledger (
        guild INTEGER, user INTEGER, entry INTEGER, at REAL NOT NULL, amount INTEGER NOT NULL,
        balance INTEGER NOT NULL, reason TEXT NOT NULL, PRIMARY KEY (guild, user, entry)
    ) WITHOUT ROWID;
    CREATE TABLE stakes (
        channel INTEGER, user INTEGER, guild INTEGER NOT NULL, chips INTEGER NOT NULL,
        PRIMARY KEY (channel, user)
    ) WITHOUT ROWID;
    CREATE INDEX stakes_by_user ON stakes (user, guild);
    CREATE TABLE tallies (
        guild INTEGER, user INTEGER, name TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (guild, user, name)
    ) WITHOUT ROWID;
    CREATE TABLE settings (
        guild INTEGER, user INTEGER, data TEXT NOT NULL, PRIMARY KEY (guild, user)
    ) WITHOUT ROWID;

    CREATE TABLE forgetting (user INTEGER PRIMARY KEY);
    CREATE TABLE departures (guild INTEGER PRIMARY KEY, at REAL NOT NULL)
    """
