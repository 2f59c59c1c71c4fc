CREATE TABLE migrations (version BIGINT PRIMARY KEY);
CREATE TABLE tables (id TEXT PRIMARY KEY, created BIGINT NOT NULL, setup TEXT NOT NULL);
CREATE TABLE events (table_id TEXT NOT NULL, seq BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (table_id, seq));
CREATE TABLE alarms (table_id TEXT PRIMARY KEY, due BIGINT NOT NULL);
CREATE INDEX alarms_by_time ON alarms (due);
INSERT INTO migrations VALUES (1);
INSERT INTO tables VALUES ('0123456789abcdefghjkmnpqrs', 1798169600000, '{"format":1,"created":1798169600000,"game":"7","deal":{"board":{},"stocks":[["R3131","Y2211","B3333"]]},"chosen_deal":true,"local":false,"chairs":[{},{"bot":1}]}');
INSERT INTO events VALUES ('0123456789abcdefghjkmnpqrs', 0, '{"at":1798169601000,"event":"joined","seats":[1],"name":"Аня","key":"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}');
INSERT INTO events VALUES ('0123456789abcdefghjkmnpqrs', 1, '{"at":1798169602000,"event":"moved","move":"draw"}');
