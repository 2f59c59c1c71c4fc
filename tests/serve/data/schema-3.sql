PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'schema','2027-01-02 16:35:01',1,X'138654672122fd7d899337372eb192c7de633878afed9139192815bde622ed053cc5b440ed95ed4323a8dcb02321477b',743344);
INSERT INTO _sqlx_migrations VALUES(2,'schema','2027-01-02 16:35:01',1,X'461ebaacef31d4685ceb23619b2c1e845a931fc19525803b07c3b8da575dc790f1452ac6c35a5b7db560930f9d684180',1256887);
INSERT INTO _sqlx_migrations VALUES(3,'schema','2027-01-02 16:35:01',1,X'27ff80c4f0719b6f8dfd16ce3766e7e2ff03a24a250984c5d995d92ef5d3c59b247a2b9b8bea0b70c644635a8a85bf80',579506);
CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    setup   TEXT NOT NULL
) STRICT;
INSERT INTO tables VALUES('jph030x1q0df753t3625m2pds0',1798907702901,'{"format":1,"created":1798907702899,"game":"14","deal":{"board":{"B1":"R1112n","C1":"R2221n","D1":"R3333n","E1":"R1212n","F1":"R3131n","G1":"R1312n","B2":"R3213n","C2":"R2123n","D2":"R2223n","E2":"R3331n","F2":"R1321n","G2":"R2132n","B7":"Y2231s","C7":"Y2323s","D7":"Y1133s","E7":"Y3233s","F7":"Y3312s","G7":"Y3132s","B8":"Y2211s","C8":"Y3322s","D8":"Y1111s","E8":"Y1123s","F8":"Y1311s","G8":"Y2222s"},"stocks":[]},"chosen_deal":false,"even":true,"local":false,"chairs":[{},{}],"origin":"dealt","pace":"live","strict_clocks":true}');
INSERT INTO tables VALUES('ahxqnddpg5fge0qtz1f1pnn1yf',1798907704944,'{"format":1,"created":1798907704943,"game":"14","deal":{"board":{"B1":"R1112n","C1":"R3333n","D1":"R1321n","E1":"R3131n","F1":"R1312n","G1":"R3331n","B2":"R2223n","C2":"R2132n","D2":"R1212n","E2":"R2123n","F2":"R3213n","G2":"R2221n","B7":"Y1123s","C7":"Y1133s","D7":"Y2211s","E7":"Y1311s","F7":"Y3312s","G7":"Y3322s","B8":"Y1111s","C8":"Y3132s","D8":"Y2231s","E8":"Y2323s","F8":"Y3233s","G8":"Y2222s"},"stocks":[]},"chosen_deal":false,"even":true,"local":false,"chairs":[{},{}],"origin":"dealt","pace":"live","strict_clocks":true}');
INSERT INTO tables VALUES('7hnanq0mjd48vmqz53wq81kvnk',1798907705675,'{"format":1,"created":1798907705674,"game":"14","deal":{"board":{"B1":"R1312n","C1":"R3333n","D1":"R2223n","E1":"R2132n","F1":"R2221n","G1":"R3131n","B2":"R1212n","C2":"R3213n","D2":"R2123n","E2":"R1321n","F2":"R1112n","G2":"R3331n","B7":"Y1133s","C7":"Y2323s","D7":"Y3322s","E7":"Y3312s","F7":"Y2231s","G7":"Y1123s","B8":"Y3233s","C8":"Y1311s","D8":"Y2222s","E8":"Y3132s","F8":"Y1111s","G8":"Y2211s"},"stocks":[]},"chosen_deal":false,"local":true,"chairs":[{},{"bot":1}],"origin":"dealt","strict_clocks":true}');
CREATE TABLE events (
    table_id TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES('7hnanq0mjd48vmqz53wq81kvnk',0,'{"at":1798907705771,"event":"joined","seats":[1],"name":"","key":"player:9d7a2ef068832b951d84d5c5f4fa1b81cc13276d91cfe9ba00780726b17163e3"}');
INSERT INTO events VALUES('7hnanq0mjd48vmqz53wq81kvnk',1,'{"at":1798907706072,"event":"left","seat":1,"how":"resigned"}');
INSERT INTO events VALUES('ahxqnddpg5fge0qtz1f1pnn1yf',0,'{"at":1798907704968,"event":"joined","seats":[1],"name":"Anna","key":"player:dfa3c0b4411a2528fc15d13db43f80002f342194d5ecbc3dff6b4316d96d543c"}');
INSERT INTO events VALUES('ahxqnddpg5fge0qtz1f1pnn1yf',1,'{"at":1798907705422,"event":"joined","seats":[2],"name":"Boris","key":"player:c90bb4ce556cdacdcc5a7628cfb4e5f96aa08613794e7e7d3317e7cc81bd3090"}');
INSERT INTO events VALUES('jph030x1q0df753t3625m2pds0',0,'{"at":1798907702939,"event":"joined","seats":[1],"name":"Anna","key":"player:ca30128f4e9efd378a1afecd68821315bc65a60d4c425803b3b360277810e359"}');
INSERT INTO events VALUES('jph030x1q0df753t3625m2pds0',1,'{"at":1798907703902,"event":"joined","seats":[2],"name":"Boris","key":"player:442650dd9743bd1daafd2fcaaae998d0167e2489b13a3aca9b497b386655e11c"}');
INSERT INTO events VALUES('jph030x1q0df753t3625m2pds0',2,'{"at":1798907704272,"event":"moved","move":"B2-B3"}');
INSERT INTO events VALUES('jph030x1q0df753t3625m2pds0',3,'{"at":1798907704540,"event":"left","seat":2,"how":"resigned"}');
CREATE TABLE alarms (
    table_id TEXT PRIMARY KEY,
    due      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE identity (
    one INTEGER PRIMARY KEY,
    id  TEXT NOT NULL
) STRICT;
INSERT INTO identity VALUES(1,'e67se3bp');
CREATE TABLE players (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    stamp   TEXT NOT NULL
) STRICT;
INSERT INTO players VALUES('h5ehwhpapyz29f2b',1798907702414,'9mfsyx8pknrk');
INSERT INTO players VALUES('8r3dke8tpkx1rprv',1798907703528,'cg37kf0npff8');
CREATE TABLE devices (
    key     TEXT PRIMARY KEY,
    id      TEXT NOT NULL,
    player  TEXT,
    kind    TEXT NOT NULL,
    label   TEXT NOT NULL,
    seen    INTEGER NOT NULL
) STRICT;
INSERT INTO devices VALUES('4c14ff2899145becd80dd59a4c70866737ee07d4bc3fd1198daa7b5a61fc1ce5','kmph7kk91cwj','h5ehwhpapyz29f2b','browser','Linux, Chrome',1798907702414);
INSERT INTO devices VALUES('498cd9ed0d2748a0ece1f8374f4d9a6752b97717ff7603f80e0809c56e512849','yasmavdh23as','8r3dke8tpkx1rprv','browser','Linux, Chrome',1798907703528);
INSERT INTO devices VALUES('9e1fd2f7aaaab3c7d2ed6c409816c1665790052a68195aa602319127540410b4','yh37qd7snv2w','h5ehwhpapyz29f2b','file','',1798907706745);
CREATE TABLE items (
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    size   INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT;
INSERT INTO items VALUES('h5ehwhpapyz29f2b','name',133,'{"after":0,"at":1798907703339,"by":"10437aa56da7","value":"Anna"}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','names',130,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":[]}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/aids',140,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":true}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/face',142,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":"auto"}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/followTurn',147,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":false}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/introduced',146,'{"after":0,"at":1798907706255,"by":"10437aa56da7","value":true}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/language',144,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":null}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/level',138,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":1}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/numerals',145,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":false}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/pace',145,'{"after":0,"at":1798907706255,"by":"10437aa56da7","value":"instant"}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/sound',142,'{"after":0,"at":1798907706255,"by":"10437aa56da7","value":false}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/theme',145,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":"system"}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/verdict',143,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":true}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/warnedOfLoss',149,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":false}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','settings/wholeBoard',147,'{"after":0,"at":1798907702431,"by":"10437aa56da7","value":false}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','games/jph030x1q0df753t3625m2pds0',340,'{"after":0,"at":1798907704628,"by":"10437aa56da7","value":{"at":1798907704603,"begun":true,"game":"14","helped":false,"id":"jph030x1q0df753t3625m2pds0","imported":false,"level":null,"names":["Boris"],"online":true,"outcome":"won","title":null}}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','name',134,'{"after":0,"at":1798907704107,"by":"9876dddb6100","value":"Boris"}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','names',130,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":[]}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/aids',140,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":true}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/face',142,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":"auto"}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/followTurn',147,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":false}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/introduced',147,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":false}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/language',144,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":null}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/level',138,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":1}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/numerals',145,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":false}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/pace',144,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":"normal"}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/sound',141,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":true}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/theme',145,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":"system"}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/verdict',143,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":true}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/warnedOfLoss',149,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":false}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','settings/wholeBoard',147,'{"after":0,"at":1798907703542,"by":"9876dddb6100","value":false}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','games/jph030x1q0df753t3625m2pds0',340,'{"after":0,"at":1798907705148,"by":"9876dddb6100","value":{"at":1798907704643,"begun":true,"game":"14","helped":false,"id":"jph030x1q0df753t3625m2pds0","imported":false,"level":null,"names":["Anna"],"online":true,"outcome":"lost","title":null}}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','games/ahxqnddpg5fge0qtz1f1pnn1yf',339,'{"after":0,"at":1798907705579,"by":"10437aa56da7","value":{"at":1798907705526,"begun":true,"game":"14","helped":false,"id":"ahxqnddpg5fge0qtz1f1pnn1yf","imported":false,"level":null,"names":["Boris"],"online":true,"outcome":null,"title":null}}');
INSERT INTO items VALUES('8r3dke8tpkx1rprv','games/ahxqnddpg5fge0qtz1f1pnn1yf',338,'{"after":0,"at":1798907706116,"by":"9876dddb6100","value":{"at":1798907705571,"begun":true,"game":"14","helped":false,"id":"ahxqnddpg5fge0qtz1f1pnn1yf","imported":false,"level":null,"names":["Anna"],"online":true,"outcome":null,"title":null}}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','games/7hnanq0mjd48vmqz53wq81kvnk',359,'{"after":0,"at":1798907706509,"by":"10437aa56da7","value":{"at":1798907706114,"begun":false,"game":"14","helped":false,"id":"7hnanq0mjd48vmqz53wq81kvnk","imported":false,"level":1,"names":[],"online":false,"outcome":"lost","removedAt":1798907706397,"title":null}}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','daily-puzzles/20800',196,'{"after":0,"at":1798907706509,"by":"10437aa56da7","value":{"day":20800,"mistakes":2,"shown":false,"solved":true}}');
INSERT INTO items VALUES('h5ehwhpapyz29f2b','puzzles/win',181,'{"after":0,"at":1798907706509,"by":"10437aa56da7","value":{"grade":2.4,"kind":"win","solved":4,"tried":4}}');
CREATE TABLE seats (
    player   TEXT NOT NULL,
    table_id TEXT NOT NULL,
    key      TEXT NOT NULL,
    alone    INTEGER NOT NULL,
    PRIMARY KEY (player, table_id, key)
) STRICT;
INSERT INTO seats VALUES('h5ehwhpapyz29f2b','jph030x1q0df753t3625m2pds0','player:ca30128f4e9efd378a1afecd68821315bc65a60d4c425803b3b360277810e359',0);
INSERT INTO seats VALUES('8r3dke8tpkx1rprv','jph030x1q0df753t3625m2pds0','player:442650dd9743bd1daafd2fcaaae998d0167e2489b13a3aca9b497b386655e11c',0);
INSERT INTO seats VALUES('h5ehwhpapyz29f2b','ahxqnddpg5fge0qtz1f1pnn1yf','player:dfa3c0b4411a2528fc15d13db43f80002f342194d5ecbc3dff6b4316d96d543c',0);
INSERT INTO seats VALUES('8r3dke8tpkx1rprv','ahxqnddpg5fge0qtz1f1pnn1yf','player:c90bb4ce556cdacdcc5a7628cfb4e5f96aa08613794e7e7d3317e7cc81bd3090',0);
INSERT INTO seats VALUES('h5ehwhpapyz29f2b','7hnanq0mjd48vmqz53wq81kvnk','player:9d7a2ef068832b951d84d5c5f4fa1b81cc13276d91cfe9ba00780726b17163e3',1);
CREATE TABLE friends (
    player TEXT NOT NULL,
    friend TEXT NOT NULL,
    name   TEXT NOT NULL,
    met    INTEGER NOT NULL,
    PRIMARY KEY (player, friend)
) STRICT;
INSERT INTO friends VALUES('h5ehwhpapyz29f2b','8r3dke8tpkx1rprv','Boris',1798907705431);
INSERT INTO friends VALUES('8r3dke8tpkx1rprv','h5ehwhpapyz29f2b','Anna',1798907705431);
CREATE TABLE uptime (
    one   INTEGER PRIMARY KEY,
    alive INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES(1,1798907701680);
CREATE TABLE outages (
    began INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL
) STRICT;
CREATE TABLE migrations (version BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES(3);
CREATE INDEX alarms_by_time ON alarms (due);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX seats_by_table ON seats (table_id);
CREATE INDEX friends_by_friend ON friends (friend);
COMMIT;
