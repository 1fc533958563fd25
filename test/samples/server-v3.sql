SET client_encoding = 'UTF8';
CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin perform pg_notify('battleship', new.game || ' ' || new.number); return null; end $$;
CREATE TABLE public.events (
    game text NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    due double precision NOT NULL,
    kept double precision
);
CREATE TABLE public.listings (
    game text NOT NULL,
    host text,
    guest text,
    rules text NOT NULL,
    clock integer,
    opened double precision NOT NULL,
    list text,
    node text,
    until double precision NOT NULL,
    bot integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.name_links (
    player text NOT NULL,
    token text NOT NULL,
    sealed text NOT NULL,
    until double precision NOT NULL,
    used_with text
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    beat double precision NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    secret text NOT NULL,
    bot integer NOT NULL,
    look text,
    twin text DEFAULT ''::text NOT NULL,
    made_with text,
    generation integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.ratings (
    player text NOT NULL,
    rules text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    played double precision DEFAULT 0 NOT NULL,
    opponents text DEFAULT ''::text NOT NULL,
    games_owed integer DEFAULT 0 NOT NULL,
    established integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.results (
    player text NOT NULL,
    at double precision NOT NULL,
    game text NOT NULL,
    rules text NOT NULL,
    opponent text NOT NULL,
    half_points integer NOT NULL,
    rating_before integer NOT NULL,
    rating_after integer NOT NULL
);
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
CREATE TABLE public.searches (
    key text NOT NULL,
    game text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.tournament_games (
    id text NOT NULL,
    tournament text NOT NULL,
    round integer NOT NULL,
    place integer NOT NULL,
    host text NOT NULL,
    guest text NOT NULL,
    ruling text,
    result text
);
CREATE TABLE public.tournament_rounds (
    tournament text NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    token text NOT NULL,
    version integer NOT NULL,
    touched double precision NOT NULL,
    phase text NOT NULL,
    paused integer NOT NULL,
    round integer NOT NULL,
    terms text NOT NULL,
    entrants text NOT NULL,
    acts text NOT NULL
);
CREATE TABLE public.uptime (
    beat double precision NOT NULL,
    downtime double precision NOT NULL
);
CREATE TABLE public.waiting (
    preset text NOT NULL,
    game text NOT NULL
);
COPY public.events (game, number, body) FROM stdin;
j6n2M0pku4alyzVJWSZb0g	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":45,"strangers":true,"listed":true,"salt":"j6n2M0pku4alyzVJWSZb0g","tokens":["5xgEVIXuyNQ-_Nah1GTpaDhiVScVjV2oy1FMN1mBvt0"],"players":["WKZV3WyrLQ7WI7nPSsgmtQ",null],"generations":[0,0],"bots":[false,false],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892203}
j6n2M0pku4alyzVJWSZb0g	1	{"at":1798711892235,"type":"join","token":"KyfnPjUrZAm_H0kRwsNLY7hX4_h87iyF8nAsFk4ix8Y","player":"C9npbvnTcnatMUqGLLQcBA","generation":0,"bot":true}
j6n2M0pku4alyzVJWSZb0g	2	{"at":1798711892256,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
j6n2M0pku4alyzVJWSZb0g	3	{"at":1798711892265,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
j6n2M0pku4alyzVJWSZb0g	4	{"at":1798711892279,"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["J10"]}}
j6n2M0pku4alyzVJWSZb0g	5	{"at":1798711892286,"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]}}
j6n2M0pku4alyzVJWSZb0g	6	{"at":1798711892297,"type":"act","seat":1,"key":"k4","action":{"type":"resign"},"ratings":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}
wBqvMAot7x8pw40CRctjMg	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"strangers":true,"listed":true,"salt":"wBqvMAot7x8pw40CRctjMg","tokens":["EsaOkuvrIiZZ3unC98BaTmyLtqP5IkEqSMMF7f0kNHs"],"players":["C9npbvnTcnatMUqGLLQcBA",null],"generations":[0,0],"bots":[true,false],"first":1,"grace":60000,"earlierWins":[0,0],"at":1798711892329}
wBqvMAot7x8pw40CRctjMg	1	{"at":1798711892352,"type":"join","token":"U2fa_MWakz3ik753LjyMQ77XBMBPn0gXvwohu2aU9Wg","player":"WKZV3WyrLQ7WI7nPSsgmtQ","generation":0}
wBqvMAot7x8pw40CRctjMg	2	{"at":1798711892365,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
wBqvMAot7x8pw40CRctjMg	3	{"at":1798711892372,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
wBqvMAot7x8pw40CRctjMg	4	{"at":1798711892387,"type":"act","seat":1,"key":"k2","action":{"type":"fire","cells":["J10"]}}
wBqvMAot7x8pw40CRctjMg	5	{"at":1798711892393,"type":"act","seat":0,"key":"k3","action":{"type":"fire","cells":["J10"]}}
1GPaUPfkIavB3NUzaHIo9g	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":45,"strangers":true,"listed":true,"salt":"1GPaUPfkIavB3NUzaHIo9g","tokens":["Q5-VrzPT2wcc9fx2ll7kYHTIY4E0vyqkYS8UywHE8Os"],"players":["WKZV3WyrLQ7WI7nPSsgmtQ",null],"generations":[0,0],"bots":[false,false],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892398}
CkCrEcinwWtN0xGWvVFBUw	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"tournament":{"id":"32e_IusUJtyO_CcxRPorjw","name":"Friday’s cup"},"placing":90000,"strangers":true,"salt":"CkCrEcinwWtN0xGWvVFBUw","tokens":["IIvwUNfikKMJhxctDviWf2Xf-DhWwKobIud2DfGZS_s","iiUu4EyYPQsfvnQvyLR0-0qjOK9ERqvzlr0fM99JQwk"],"players":["vJpRYdZZOslQTkPfuR_AYA","zgCAKS8SJEISzUJ-PqqkXw"],"awaited":[true,true],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892574}
9nHWqsZvUTH2nMdNaboo0A	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"tournament":{"id":"32e_IusUJtyO_CcxRPorjw","name":"Friday’s cup"},"placing":90000,"strangers":true,"salt":"9nHWqsZvUTH2nMdNaboo0A","tokens":["B-zsxubyacsNJUYGC8niTlK4DQJ44h2_mSCMuDvJTnI","6TrtOFogjUJTJ8h_ibKd-YIg9dCiTNwBKs9e2Ip2wcU"],"players":["Y73uL-kyLzqXnMX6I6jeHg","id9af4gFIzk60LJXILOH8g"],"awaited":[true,true],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892575}
CkCrEcinwWtN0xGWvVFBUw	1	{"at":1798711892596,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
CkCrEcinwWtN0xGWvVFBUw	2	{"at":1798711892600,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
CkCrEcinwWtN0xGWvVFBUw	3	{"at":1798711892608,"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["J10"]}}
CkCrEcinwWtN0xGWvVFBUw	4	{"at":1798711892613,"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]}}
CkCrEcinwWtN0xGWvVFBUw	5	{"at":1798711892619,"type":"act","seat":1,"key":"k4","action":{"type":"resign"},"ratings":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}
9nHWqsZvUTH2nMdNaboo0A	1	{"at":1798711892656,"type":"ruling","decided":"organiser","winner":null,"drawn":true}
VN4Qcdh-JAxVHAI0BnxBrw	2	{"at":1798711892713,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
VN4Qcdh-JAxVHAI0BnxBrw	3	{"at":1798711892736,"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["J10"]}}
VN4Qcdh-JAxVHAI0BnxBrw	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"tournament":{"id":"32e_IusUJtyO_CcxRPorjw","name":"Friday’s cup"},"placing":90000,"strangers":true,"salt":"VN4Qcdh-JAxVHAI0BnxBrw","tokens":["x7Arbiv_HzMPWww4HrJJmpSx4nsym3CrRVy5x3k5oBE","DRuC6NYIYzFZ4YbmfT_Bpj6KPkCXJaEtaXOocZ2C4Pc"],"players":["id9af4gFIzk60LJXILOH8g","vJpRYdZZOslQTkPfuR_AYA"],"awaited":[true,true],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892671}
fVWkbLXQlNusOWmSHX_I6w	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"tournament":{"id":"32e_IusUJtyO_CcxRPorjw","name":"Friday’s cup"},"placing":90000,"strangers":true,"salt":"fVWkbLXQlNusOWmSHX_I6w","tokens":["iPeWtu7YVziV4pcpNM4UcZTL9WRK_W5U3b1LaEjtFRU","kLvLRkXAR9NgDcK-M1wonieYNMPw-DIo10_dpF6dDKo"],"players":["oeB7RrkCOiX8IzpiT0U3gg","Y73uL-kyLzqXnMX6I6jeHg"],"awaited":[true,true],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798711892671}
VN4Qcdh-JAxVHAI0BnxBrw	1	{"at":1798711892705,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
VN4Qcdh-JAxVHAI0BnxBrw	4	{"at":1798711892748,"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]}}
fVWkbLXQlNusOWmSHX_I6w	1	{"at":1798711892776,"type":"ruling","decided":"withdrawal","winner":0}
\.
COPY public.games (id, due, kept) FROM stdin;
j6n2M0pku4alyzVJWSZb0g	9e+15	1798711892306
wBqvMAot7x8pw40CRctjMg	1798712192352	\N
1GPaUPfkIavB3NUzaHIo9g	1799316692398	\N
CkCrEcinwWtN0xGWvVFBUw	9e+15	1798711892635
9nHWqsZvUTH2nMdNaboo0A	1806487892575	\N
VN4Qcdh-JAxVHAI0BnxBrw	1798712192671	\N
fVWkbLXQlNusOWmSHX_I6w	1806487892671	\N
\.
COPY public.listings (game, host, guest, rules, clock, opened, list, node, until, bot) FROM stdin;
wBqvMAot7x8pw40CRctjMg	C9npbvnTcnatMUqGLLQcBA	WKZV3WyrLQ7WI7nPSsgmtQ	{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"}	300	1798711892329	games	\N	1798711952329	1
1GPaUPfkIavB3NUzaHIo9g	WKZV3WyrLQ7WI7nPSsgmtQ	\N	{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"}	45	1798711892398	challenges	\N	1798711952398	0
VN4Qcdh-JAxVHAI0BnxBrw	id9af4gFIzk60LJXILOH8g	vJpRYdZZOslQTkPfuR_AYA	{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"}	300	1798711892671	\N	\N	1798711952671	0
\.
COPY public.name_links (player, token, sealed, until, used_with) FROM stdin;
\.
COPY public.nodes (id, beat) FROM stdin;
0OueKfEO	1798711892120
\.
COPY public.players (id, name, name_key, secret, bot, look, twin, made_with, generation) FROM stdin;
WKZV3WyrLQ7WI7nPSsgmtQ	Ада	АДА	UPzMTFBTsUxYle486Q7ZG2BLfiG6pGYjOCVHSiRMGCA	0	AДA		FubZMX0GnONjhUh_as3xOIRxqvhII8x2w1W57PVqGBI	0
C9npbvnTcnatMUqGLLQcBA	Sonar	SONAR	LEjFlnBIAyi7CoebGHUWM-hT32vpaRAJU4Gtn3Z2Pg4	1	SONAR		fy6x_3Quek1QtjoRU2-SVUcC8xvD19C7qM9jleRWxjE	0
vJpRYdZZOslQTkPfuR_AYA	Bo	BO	5z1vELJtOQ52wKPfHuEBCBdy8DFTp8_iQThaXJXCUCw	0	BO		jCjpyFx1gQuFSXKAJ08WyckAZO6ksTj48XXdz50JPis	0
id9af4gFIzk60LJXILOH8g	Chloé	CHLOÉ	bu9pTZyDC5NcyXBt-8zo2MUm9-j51_Jp3B4dEO3zwZM	0	CHLOÉ		7sKon_5TGsWOZJXzJ50QcFmx1YNDJkkvHx4-YG6ZLPs	0
zgCAKS8SJEISzUJ-PqqkXw	大翔	大翔	LdwGXkr_NNILchvYstAsAvS1-R2h_MzG-x-eHAKoFbk	0	大翔		LEDOIZosfw6IsO3eA9bQ7M6TV0SHFhsAQgvSbpta6LU	0
Y73uL-kyLzqXnMX6I6jeHg	Dmitri	DMITRI	OHNzUyZ93FPqpuxwNhMLhcBvpaWEUXvUJjXVsoTMfqM	0	DRNlTRl		v5ttbPe-Fs8YVJt1DFkth0Gq4xECDGAo2OYKk3mO3rk	0
oeB7RrkCOiX8IzpiT0U3gg	Eve	EVE	GUI01zVLWwQOZM_19Jz9UBtxsGQg9haAQ1fLyqBZuIY	0	EVE		X5LgC8pEUoQXJm_CS-h9L7dZg52p6fDdoyHv_6m2-9c	0
\.
COPY public.ratings (player, rules, rating, deviation, volatility, games, wins, played, opponents, games_owed, established) FROM stdin;
WKZV3WyrLQ7WI7nPSsgmtQ	classic	1662.3108939062977	290.31896371798047	0.05999967537233814	1	1	1798711892303	C9npbvnTcnatMUqGLLQcBA	9	0
C9npbvnTcnatMUqGLLQcBA	classic	1337.6891060937023	290.31896371798047	0.05999967537233814	1	0	1798711892303	WKZV3WyrLQ7WI7nPSsgmtQ	9	0
vJpRYdZZOslQTkPfuR_AYA	classic	1662.3108939062977	290.31896371798047	0.05999967537233814	1	1	1798711892628	zgCAKS8SJEISzUJ-PqqkXw	9	0
zgCAKS8SJEISzUJ-PqqkXw	classic	1337.6891060937023	290.31896371798047	0.05999967537233814	1	0	1798711892628	vJpRYdZZOslQTkPfuR_AYA	9	0
\.
COPY public.results (player, at, game, rules, opponent, half_points, rating_before, rating_after) FROM stdin;
WKZV3WyrLQ7WI7nPSsgmtQ	1798711892303	j6n2M0pku4alyzVJWSZb0g	classic	C9npbvnTcnatMUqGLLQcBA	2	1500	1662
C9npbvnTcnatMUqGLLQcBA	1798711892303	j6n2M0pku4alyzVJWSZb0g	classic	WKZV3WyrLQ7WI7nPSsgmtQ	0	1500	1338
vJpRYdZZOslQTkPfuR_AYA	1798711892628	CkCrEcinwWtN0xGWvVFBUw	classic	zgCAKS8SJEISzUJ-PqqkXw	2	1500	1662
zgCAKS8SJEISzUJ-PqqkXw	1798711892628	CkCrEcinwWtN0xGWvVFBUw	classic	vJpRYdZZOslQTkPfuR_AYA	0	1500	1338
\.
COPY public.schema_version (version) FROM stdin;
1
2
3
\.
COPY public.searches (key, game, at) FROM stdin;
\.
COPY public.tournament_games (id, tournament, round, place, host, guest, ruling, result) FROM stdin;
CkCrEcinwWtN0xGWvVFBUw	32e_IusUJtyO_CcxRPorjw	1	0	vJpRYdZZOslQTkPfuR_AYA	zgCAKS8SJEISzUJ-PqqkXw	\N	{"winner":"vJpRYdZZOslQTkPfuR_AYA"}
9nHWqsZvUTH2nMdNaboo0A	32e_IusUJtyO_CcxRPorjw	1	1	Y73uL-kyLzqXnMX6I6jeHg	id9af4gFIzk60LJXILOH8g	{"decided":"organiser","winner":null,"drawn":true}	{"winner":null,"drawn":true,"decided":"organiser"}
VN4Qcdh-JAxVHAI0BnxBrw	32e_IusUJtyO_CcxRPorjw	2	0	id9af4gFIzk60LJXILOH8g	vJpRYdZZOslQTkPfuR_AYA	\N	\N
fVWkbLXQlNusOWmSHX_I6w	32e_IusUJtyO_CcxRPorjw	2	1	oeB7RrkCOiX8IzpiT0U3gg	Y73uL-kyLzqXnMX6I6jeHg	{"decided":"withdrawal","winner":0}	{"winner":"oeB7RrkCOiX8IzpiT0U3gg","decided":"withdrawal"}
\.
COPY public.tournament_rounds (tournament, number, body) FROM stdin;
32e_IusUJtyO_CcxRPorjw	1	{"byes":["oeB7RrkCOiX8IzpiT0U3gg"]}
32e_IusUJtyO_CcxRPorjw	2	{"byes":["zgCAKS8SJEISzUJ-PqqkXw"]}
\.
COPY public.tournaments (id, token, version, touched, phase, paused, round, terms, entrants, acts) FROM stdin;
32e_IusUJtyO_CcxRPorjw	ot3GvlEpw6uRtjhq-He7aeIJnBi7w29W-tOywO4T7WU	13	1798711892782	playing	0	2	{"name":"Friday’s cup","format":"swiss","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"roundsWanted":3}	[{"id":"vJpRYdZZOslQTkPfuR_AYA"},{"id":"id9af4gFIzk60LJXILOH8g"},{"id":"zgCAKS8SJEISzUJ-PqqkXw"},{"id":"Y73uL-kyLzqXnMX6I6jeHg","out":"withdrew"},{"id":"oeB7RrkCOiX8IzpiT0U3gg"}]	[{"key":"zO0oxtw_mcI5al6q1zK_aygUIzWJKxzQ5q9s21P1zPo","action":{"type":"start"},"round":0,"at":1798711892553},{"key":"UPe-zeR3u1CcdwTeYsNJJH-zSZwDqV5LziAVHNVS3qU","action":{"type":"settle","game":"9nHWqsZvUTH2nMdNaboo0A","winner":null,"drawn":true},"round":1,"at":1798711892650}]
\.
COPY public.uptime (beat, downtime) FROM stdin;
1798711892120	0
\.
COPY public.waiting (preset, game) FROM stdin;
\.
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.name_links
    ADD CONSTRAINT name_links_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.name_links
    ADD CONSTRAINT name_links_token_key UNIQUE (token);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_secret_key UNIQUE (secret);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, rules);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (player, at, game);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (key, game);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (preset);
CREATE INDEX games_due ON public.games USING btree (due);
CREATE INDEX games_kept ON public.games USING btree (kept) WHERE (kept IS NOT NULL);
CREATE INDEX listings_guest ON public.listings USING btree (guest);
CREATE INDEX listings_host ON public.listings USING btree (host);
CREATE INDEX listings_list ON public.listings USING btree (list, opened, game);
CREATE UNIQUE INDEX players_look ON public.players USING btree (look, twin);
CREATE UNIQUE INDEX players_made_with ON public.players USING btree (made_with);
CREATE INDEX ratings_lapse ON public.ratings USING btree (established, played);
CREATE INDEX ratings_order ON public.ratings USING btree (rules, established, rating, player);
CREATE INDEX results_opponent ON public.results USING btree (player, opponent, half_points);
CREATE INDEX tournament_games_live ON public.tournament_games USING btree (tournament) WHERE (result IS NULL);
CREATE UNIQUE INDEX tournament_games_order ON public.tournament_games USING btree (tournament, round, place);
CREATE INDEX tournaments_phase ON public.tournaments USING btree (phase, paused);
CREATE INDEX tournaments_touched ON public.tournaments USING btree (touched);
CREATE TRIGGER announce AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.announce();
