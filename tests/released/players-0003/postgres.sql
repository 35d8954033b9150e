--
-- PostgreSQL database dump
--

\restrict lp5chcxh69KYnEKB0l9mpYKCkRDI04nfOi9lrj6aM0THCuSwgwz52fCREPnjWEU

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: announcements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.announcements (
    number bigint NOT NULL,
    payload text NOT NULL
);


--
-- Name: announcements_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.announcements_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: announcements_number_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.announcements_number_seq OWNED BY public.announcements.number;


--
-- Name: delays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.delays (
    number bigint NOT NULL,
    started bigint NOT NULL,
    ended bigint NOT NULL,
    kind text NOT NULL,
    games text NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    tournament text NOT NULL,
    player text NOT NULL,
    state text DEFAULT 'entered'::text NOT NULL,
    missed integer DEFAULT 0 NOT NULL,
    games integer DEFAULT 0 NOT NULL,
    forfeits integer DEFAULT 0 NOT NULL,
    parts_won bigint DEFAULT '0'::bigint NOT NULL,
    squares bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    game bigint NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    kind smallint NOT NULL,
    seat smallint,
    text text,
    charged bigint
);


--
-- Name: fixtures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fixtures (
    key bigint NOT NULL,
    tournament text,
    state text NOT NULL,
    game text NOT NULL,
    players text NOT NULL,
    ranks text,
    game_id text,
    finished_at bigint,
    strengths text
);


--
-- Name: fixtures_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.fixtures_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: fixtures_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.fixtures_key_seq OWNED BY public.fixtures.key;


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    key bigint NOT NULL,
    id text NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL,
    rules_version smallint NOT NULL,
    setup text NOT NULL,
    summary text,
    listed smallint,
    edition integer DEFAULT 0 NOT NULL
);


--
-- Name: games_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_key_seq OWNED BY public.games.key;


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    key_hash text NOT NULL,
    request_hash text NOT NULL,
    salt text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    tournament text NOT NULL,
    lower_name text NOT NULL,
    notice bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    name text NOT NULL,
    lower_name text NOT NULL,
    key_hash text,
    created_at bigint NOT NULL,
    address_hash text,
    disabled boolean NOT NULL,
    notices bigint NOT NULL,
    held_until bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: rating_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_history (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    games integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    at bigint NOT NULL,
    game_id text NOT NULL,
    before double precision DEFAULT '0'::double precision NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    games integer NOT NULL,
    opponents text NOT NULL,
    cautious bigint NOT NULL,
    recent text DEFAULT '[]'::text NOT NULL
);


--
-- Name: revocations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revocations (
    count bigint NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    game bigint NOT NULL,
    player text NOT NULL,
    status text NOT NULL,
    public smallint NOT NULL,
    inviter text,
    notice bigint
);


--
-- Name: seeks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seeks (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    concurrent smallint NOT NULL,
    lapses_at bigint NOT NULL
);


--
-- Name: tilehall_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tilehall_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    key bigint NOT NULL,
    id text NOT NULL,
    organiser text NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL,
    games_planned integer NOT NULL,
    terms text NOT NULL
);


--
-- Name: tournaments_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tournaments_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tournaments_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tournaments_key_seq OWNED BY public.tournaments.key;


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    game bigint NOT NULL,
    started bigint NOT NULL,
    deadline bigint,
    check_at bigint,
    player text,
    notice bigint
);


--
-- Name: unrated; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unrated (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    fixture bigint NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id bigint NOT NULL,
    reported_until bigint NOT NULL,
    handled_until bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: announcements number; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements ALTER COLUMN number SET DEFAULT nextval('public.announcements_number_seq'::regclass);


--
-- Name: fixtures key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures ALTER COLUMN key SET DEFAULT nextval('public.fixtures_key_seq'::regclass);


--
-- Name: games key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN key SET DEFAULT nextval('public.games_key_seq'::regclass);


--
-- Name: tournaments key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments ALTER COLUMN key SET DEFAULT nextval('public.tournaments_key_seq'::regclass);


--
-- Data for Name: announcements; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.announcements (number, payload) FROM stdin;
\.


--
-- Data for Name: delays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.delays (number, started, ended, kind, games) FROM stdin;
1	1799070038702	1799070039070	held	316debeb503c11bb6dd89eec4e8af239
2	1799070040890	1799070041221	held	fb8776b3cf5001eed024a860dc611ad9
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, state, missed, games, forfeits, parts_won, squares) FROM stdin;
5f22d971c6586507df4c82643b24a138	di	entered	0	0	0	0	0
9204d96f88ed52baeb9b4297963d5aed	random	entered	0	0	0	0	0
9204d96f88ed52baeb9b4297963d5aed	bo	entered	0	0	0	0	0
bf3d63dd918dc9d8f9e5f79310ea25fa	Augusta	entered	1	1	1	0	0
bf3d63dd918dc9d8f9e5f79310ea25fa	deleted-04235955	entered	0	1	0	720720	519437318400
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text, charged) FROM stdin;
1	1	680	2	1	resigned	\N
1	2	898	0	0	heart@D1	582
1	3	898	3	\N	\N	\N
2	1	977	2	1	resigned	\N
2	2	1359	0	0	spade@D4	994
2	3	1359	3	\N	\N	\N
3	1	308	2	1	resigned	\N
3	2	584	0	0	club@D7	584
3	3	584	3	\N	\N	\N
8	1	504	1	1	["bo","s78OMLxuOryURincLOzFkeWl75wy6cHc+Baj52CXoek=","bo"]	\N
8	2	653	2	1	resigned	\N
8	3	653	3	\N	\N	\N
8	4	1049	5	\N	38b0b1b235eb4be09a3808735e0b7caf	\N
10	1	238	1	0	["bo","s78OMLxuOryURincLOzFkeWl75wy6cHc+Baj52CXoek=","bo"]	\N
11	1	0	2	1	resigned	\N
11	2	0	0	0	spade@D4	994
11	3	0	3	\N	\N	\N
5	1	845	1	1	["Augusta","gEhxic5xg5fNa6QjnesAonRujREf55g0+bmuHp8Zilc=","Augusta"]	\N
9	1	15654	2	0	resigned	\N
9	2	15654	3	\N	\N	\N
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, strengths) FROM stdin;
1	\N	rated	blockers	Augusta bo	1 2	316debeb503c11bb6dd89eec4e8af239	1799070039652	[[1200,350],[1200,350]]
2	\N	rated	blockers	deleted-04235955 bo	1 2	fb8776b3cf5001eed024a860dc611ad9	1799070042251	[[1200,350],[1036.2,294.6]]
4	bf3d63dd918dc9d8f9e5f79310ea25fa	played	blockers	deleted-04235955 Augusta	1 2	71bc6fd2d27e7e9e3fb1c1aafeb32bbe	1799070061494	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed, edition) FROM stdin;
1	316debeb503c11bb6dd89eec4e8af239	blockers	finished	1799070038754	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["Augusta",null,false,null,"Augusta"],["bo",null,false,null,"bo"]],"deal":["heart D C F 2 club square 7 5 9 B moon H E sun triangle spade 4 6 star 1 G 3 joker A diamond 8 I","heart square 3 C B club 9 F triangle 1 6 A moon sun 5 spade E joker 7 D H 2 G star 8 I diamond 4"],"salt":"13fcef81d46fa8bdf33f5a536675cdcd","secret":"Rj/brNab4qPF0iDfM+nTNn/tlmTk3Oa8pdFTseBIqiM=","preset":false,"clock":2000000.0,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1200]}	{"seats":[{"name":"Augusta","bot":null,"open":false,"reserved":false,"player":"Augusta","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}},{"name":"bo","bot":null,"open":false,"reserved":false,"player":"bo","invited":null,"forfeit":"resigned","bank_left":null,"rating":{"before":1200.0,"after":null}}],"points":[1,0],"ranks":[1,2],"winners":[0],"reason":"forfeits"}	1	1
2	fb8776b3cf5001eed024a860dc611ad9	blockers	finished	1799070040892	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["deleted-04235955",null,false,null,"deleted-04235955"],["bo",null,false,null,"bo"]],"deal":["spade E A square 6 heart 9 D G 2 3 F C 5 moon 8 sun joker 4 star B triangle I H diamond 7 club 1","5 1 spade F A star 7 3 club triangle moon diamond joker B 4 I 8 E 9 H 6 D heart 2 square G C sun"],"salt":"4714612423ff4ecc2057de60c250b1b4","secret":"61ST4YB+sDeGZHz74Pcj1GbZRTZ0QZ8u2lU3ST0p7Pw=","preset":false,"clock":2000000.0,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1036.2]}	{"seats":[{"name":"deleted-04235955","bot":null,"open":false,"reserved":false,"player":"deleted-04235955","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}},{"name":"bo","bot":null,"open":false,"reserved":false,"player":"bo","invited":null,"forfeit":"resigned","bank_left":null,"rating":{"before":1036.2,"after":null}}],"points":[1,0],"ranks":[1,2],"winners":[0],"reason":"forfeits"}	1	1
9	877804c93ea7e4193f41dc3c22bdb393	m	finished	1799070064502	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["deleted-04235955",null,false,"TJr0VJjAyqLFH1FdIFtDRUEp2xc2hFQ8oRS2lrtK0U4=","deleted-04235955"],[null,"random",false,null,null]],"deal":["brown-10-square blue-10-triangle blue-30-circle blue-20-square red-0 red-40-circle green-30-triangle green-30-cross yellow-30-circle green-40-circle brown-40-cross yellow-20-triangle yellow-10-triangle blue-20-cross yellow-30-cross brown-40-square red-30-circle brown-20-circle green-10-circle blue-0 red-20-square red-10-triangle red-40-cross yellow-40-circle green-20-square brown-30-square red-20-cross blue-40-circle blue-10-cross green-10-square green-20-circle green-10-cross red-10-circle yellow-0 red-10-square brown-20-cross green-0 red-30-cross yellow-40-square brown-0 brown-10-triangle brown-20-triangle yellow-10-square red-10-cross blue-40-cross brown-40-circle green-0 blue-30-square brown-0 brown-40-triangle"],"salt":"81c5ebd4f69d4886474e73d053a01bbe","secret":"i4BSsOQ+KGDU63V+TQ7jN3qUZxZiC2/AN1RXnJuqjSE=","preset":false,"clock":null,"public":true,"host":"aOq1q+0nIedlMd4tiZ2BLneR8GtlPbNochUsiYAIXAs=","host_account":"deleted-04235955"}	{"seats":[{"name":"deleted-04235955","bot":null,"open":false,"reserved":false,"player":"deleted-04235955","invited":null,"forfeit":"resigned","bank_left":null,"rating":null},{"name":null,"bot":"random","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[60,60],"ranks":[2,1],"winners":[1],"reason":"forfeits"}	1	1
7	21eb41b1a3f23fc594d784f38051bf1c	m	playing	1799070064196	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["ed",null,false,"jnC1N5Vp1CkDMk9jb8Q79pa5XVnMyr88D+VxunD1qwk=","ed"],[null,null,false,"Eown7W5tuS9mFF4IyddBK50PZAVkG0w568OrZ4CR6Ys=",null]],"deal":["yellow-30-circle red-30-square blue-20-cross green-30-triangle blue-20-square blue-40-triangle blue-30-cross brown-20-square red-10-circle brown-30-circle green-30-cross yellow-10-triangle red-10-square red-20-square yellow-0 green-20-triangle red-20-cross green-10-cross yellow-0 brown-30-cross blue-10-triangle brown-20-triangle blue-20-triangle green-40-triangle blue-10-cross blue-10-square green-30-square brown-20-cross blue-40-circle brown-40-circle blue-30-triangle yellow-30-square brown-10-circle yellow-40-triangle red-20-circle blue-30-square green-0 yellow-30-triangle yellow-10-circle green-10-circle green-20-square green-40-cross yellow-20-cross red-0 brown-10-cross red-20-triangle green-30-circle red-30-triangle green-10-triangle red-40-square"],"salt":"80b8482727baee28339b40ddd4ead143","secret":"imc1NGZQp4brHz2g55dNLqdo6VBfdNvGz3fT0vnIjuU=","preset":false,"clock":null,"public":true,"host":"dCIA2CPiaNqyNz72KawFTHeWULMiZ0/ylkBSNpMni6s=","host_account":"ed"}	{"seats":[{"name":"ed","bot":null,"open":false,"reserved":false,"player":"ed","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1	0
3	71bc6fd2d27e7e9e3fb1c1aafeb32bbe	blockers	finished	1799070060910	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["deleted-04235955",null,false,null,"deleted-04235955"],["Augusta",null,false,null,"Augusta"]],"deal":["club moon I H star E square 5 4 joker G diamond triangle F 3 1 B A 7 6 D sun 8 heart C 2 9 spade","8 joker A 1 diamond square moon H 5 star spade 6 heart E 7 I C F B 2 triangle D 4 G 3 club sun 9"],"salt":"cf2f87e2d308228e24f59957927d66bb","secret":"9GSeX/baebBjCU5jWnWv+BKelgYTlFnxGDQJRRUOndo=","preset":false,"clock":60,"public":true,"host":"-","host_account":"deleted-04235955","source":"tournament","tournament_id":"bf3d63dd918dc9d8f9e5f79310ea25fa","competitive":true}	{"seats":[{"name":"deleted-04235955","bot":null,"open":false,"reserved":false,"player":"deleted-04235955","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Augusta","bot":null,"open":false,"reserved":false,"player":"Augusta","invited":null,"forfeit":"resigned","bank_left":null,"rating":null}],"points":[1,0],"ranks":[1,2],"winners":[0],"reason":"forfeits"}	1	2
5	f56ccd3013382e30da2eddfc77384d5f	m	waiting	1799070063821	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["bo",null,false,"VDp1FT4+QudXiUguoIoRKIQ7XJqVjx8IaGOW5HzWjSg=","bo"],[null,null,true,null,null],[null,null,true,null,null]],"deal":["green-30-triangle brown-40-triangle blue-40-cross green-10-triangle brown-30-cross red-10-cross green-30-square green-20-triangle blue-30-circle yellow-30-cross green-0 yellow-30-circle red-40-triangle red-20-triangle brown-20-cross green-10-cross blue-20-cross brown-20-triangle red-40-square red-10-circle brown-10-triangle red-40-cross green-20-cross yellow-0 red-40-circle brown-10-square brown-30-triangle yellow-30-triangle yellow-30-square red-30-square blue-20-triangle yellow-20-circle green-40-triangle brown-40-cross brown-0 blue-10-circle brown-30-circle brown-40-square red-10-triangle red-30-cross yellow-10-triangle green-20-circle blue-40-square blue-10-square green-10-circle red-0 yellow-10-square blue-30-cross blue-20-square blue-0 brown-40-circle green-40-square yellow-20-square red-10-square brown-20-square blue-20-circle red-30-circle yellow-40-circle red-0 yellow-0"],"salt":"18dd9cb159e7bc9ffb4ccfb1e10900f2","secret":"usjM+M5QK2qOLb+wK/n9yECMPIDtRnablPMwhT+X1DU=","preset":false,"clock":null,"public":false,"host":"sYHE0IdGO48v6HI4G/fjeySU7lAM7KHAUcyuPXfEr6s=","host_account":"bo"}	{"seats":[{"name":"bo","bot":null,"open":false,"reserved":false,"player":"bo","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Augusta","bot":null,"open":false,"reserved":false,"player":"Augusta","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":true,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	\N	1
12	020babfdcb3c329c2cca41d78ef3938f	blockers	playing	1799070065899	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["Cy",null,false,"tKKeu9t7PbdfyGxntuNoTlPWkJjTDLLuyVcih7T60js=",null],["di",null,false,"/qIL//ZiGygODuQ1Pv6r43mbbgtBYd77x99BK4GBRYY=",null]],"deal":["heart 1 2 triangle 8 club sun 3 diamond 9 7 joker G spade C I F moon 4 A 5 B D E H square star 6","heart joker diamond G 2 E 3 7 6 B 5 F club square 8 A D 9 star 4 C spade 1 triangle moon sun I H"],"salt":"54c26de62fe0a0082ddbf5826c17b412","secret":"xsauKt4vcWQ9zdT82TxWnowF4vg1LoQT+BDEWuOtbvs=","preset":false,"clock":null,"public":true,"host":"vsI0NPovNrfWN1zshZfeXitwRQlcNaH5GXnoAam36/U="}	{"seats":[{"name":"Cy","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"di","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1	0
10	38b0b1b235eb4be09a3808735e0b7caf	m	waiting	1799070065309	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["bo",null,true,"s78OMLxuOryURincLOzFkeWl75wy6cHc+Baj52CXoek=","bo"],["Augusta",null,true,"92W0F/r5IEC6uIy30+RDqtTi9ZNmcMKGzHXX/WF7hok=","Augusta"]],"deal":["brown-20-cross blue-40-square brown-40-triangle green-40-square red-0 green-0 red-20-cross green-40-triangle brown-10-square red-10-square yellow-20-triangle brown-20-triangle blue-30-triangle red-10-cross green-30-circle brown-30-cross blue-10-circle yellow-30-circle red-20-triangle blue-20-square blue-20-circle red-30-circle brown-30-triangle green-30-triangle red-40-cross green-20-cross blue-30-cross red-30-triangle blue-10-cross green-10-cross red-0 brown-0 brown-20-square brown-10-circle yellow-30-cross brown-30-square green-40-cross green-20-circle brown-0 red-20-circle yellow-20-cross blue-40-circle green-40-circle yellow-0 red-30-cross green-30-cross brown-40-circle blue-30-circle yellow-30-square blue-0"],"salt":"65c4945dee579220a6621b7a7aeb62af","secret":"F32sfmc9ZBnp+6H7HruQTPDc0ozLkD2CE491w9hRGlo=","preset":false,"clock":null,"public":false,"host":"QbVrwKmWvm44YiSYVSfAEBYpjPHSfZw5EtqLm3Wz5+8=","host_account":"bo","seconds_to_join":2000000.0}	{"seats":[{"name":"bo","bot":null,"open":false,"reserved":false,"player":"bo","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Augusta","bot":null,"open":true,"reserved":true,"player":null,"invited":"Augusta","forfeit":null,"bank_left":null,"rating":null}]}	\N	1
11	7806a90a54dbfaa0106592d72775de84	blockers	finished	1799070065751	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["deleted-04235955",null,false,null,null],["bo",null,false,null,null]],"deal":["spade E A square 6 heart 9 D G 2 3 F C 5 moon 8 sun joker 4 star B triangle I H diamond 7 club 1","5 1 spade F A star 7 3 club triangle moon diamond joker B 4 I 8 E 9 H 6 D heart 2 square G C sun"],"salt":"4714612423ff4ecc2057de60c250b1b4","secret":"DkhV4AUkJbHxgD+U3TsrKcFqAGAYPimxT38ABT+ihfo=","preset":true,"clock":2000000.0,"public":true,"source":"imported","imported_plies":1,"competitive":true}	{"seats":[{"name":"deleted-04235955","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"bo","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":"resigned","bank_left":null,"rating":null}],"points":[1,0],"ranks":[1,2],"winners":[0],"reason":"forfeits"}	1	1
4	2559408b0c4bc1812398f63a7948dcba	m	playing	1799070063491	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Augusta",null,false,"Me8pUoA+C+RhNGGSM6E3IdDAJzRI20yGPFcEgQtF9sI=","Augusta"],["bo",null,false,"aWeN7+EjuD1TYhjxWTv+mL1kpOZ+e5KXPHeeg/S7Klo=",null],["Ada",null,false,"GtBpfzc8PUHiywMBRoZ7ZXrrNCp0x8nBT+yOd1H4Aj8=",null]],"deal":["brown-40-circle blue-40-triangle red-20-circle yellow-10-circle green-30-circle brown-20-circle brown-0 brown-40-triangle brown-30-triangle red-30-cross blue-30-triangle yellow-20-circle blue-0 green-10-cross blue-10-triangle yellow-30-circle red-20-cross green-20-cross red-40-triangle brown-10-cross red-10-triangle blue-30-cross blue-20-triangle blue-40-cross green-40-circle yellow-30-square red-10-cross blue-40-square green-30-cross yellow-20-square green-40-square yellow-0 brown-10-square green-20-circle yellow-40-circle yellow-40-triangle blue-20-square green-20-square brown-30-circle brown-10-circle yellow-0 blue-10-square blue-10-circle red-0 yellow-40-cross brown-40-square green-20-triangle red-20-square red-30-circle brown-30-square blue-20-cross red-30-triangle green-40-triangle blue-30-square red-30-square yellow-20-triangle green-30-square brown-0 green-10-square green-10-triangle"],"salt":"137c2bd5ce9543fef9011db526b9ec43","secret":"YsHv7wHNYoKsebViCPBXhu6hVWTaD3ZYRZRF3C/8gGg=","preset":false,"clock":null,"public":true,"host":"kWiRw0cHERMojKbG3lAhnwdoAikHX+98CISLs9N1Kfw=","host_account":"Augusta"}	{"seats":[{"name":"Augusta","bot":null,"open":false,"reserved":false,"player":"Augusta","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"bo","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Ada","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1	1
6	6c267f9298465066cde5beacbe79524d	m	waiting	1799070064010	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["di",null,false,"tceX1lXJsApHg6k0h8RXqOnvYkzibi9m6zNZEDwkEzE=","di"],["Augusta",null,true,null,"Augusta"]],"deal":["yellow-40-square red-10-cross blue-30-circle green-30-triangle green-20-square brown-40-cross blue-10-circle blue-20-circle red-40-cross blue-20-square yellow-10-triangle brown-20-cross yellow-40-cross yellow-40-circle red-0 blue-40-square blue-30-square yellow-40-triangle red-40-circle yellow-0 brown-20-circle brown-20-triangle blue-10-square green-40-circle brown-40-triangle red-40-square blue-0 blue-10-triangle yellow-10-circle yellow-10-cross green-10-triangle red-30-cross yellow-10-square blue-40-triangle green-40-cross brown-40-circle yellow-20-triangle yellow-20-square blue-0 blue-30-cross red-10-triangle green-10-cross green-10-circle red-20-cross red-10-square green-30-circle green-30-square green-20-triangle brown-0 brown-10-square"],"salt":"f43c3abdad0b046ad79f92d40dcbb6b1","secret":"/XY21gma5IwpTbomq+FdKUnyDNoI9JrobvII7a5tJpU=","preset":false,"clock":null,"public":false,"host":"Phf8zVm9YmtK5z0odrb7MWNQPBxBLD00QtqKul4e8Cw=","host_account":"di","seconds_to_join":2000000.0}	{"seats":[{"name":"di","bot":null,"open":false,"reserved":false,"player":"di","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Augusta","bot":null,"open":true,"reserved":true,"player":null,"invited":"Augusta","forfeit":null,"bank_left":null,"rating":null}]}	\N	1
8	1462c30056fbf8b328303079e15783bf	m	finished	1799070064427	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Augusta",null,false,"92W0F/r5IEC6uIy30+RDqtTi9ZNmcMKGzHXX/WF7hok=","Augusta"],[null,null,true,null,null]],"deal":["brown-40-triangle green-20-triangle yellow-20-square brown-30-cross red-30-triangle red-0 green-30-cross green-30-square blue-20-cross green-0 red-10-triangle yellow-30-circle brown-10-triangle brown-20-triangle green-30-triangle red-10-circle yellow-30-square yellow-0 yellow-10-square brown-10-circle red-0 yellow-20-cross green-10-triangle blue-40-square red-30-circle yellow-10-triangle brown-40-cross red-20-circle green-40-circle blue-30-triangle red-40-circle yellow-0 yellow-30-triangle brown-40-square green-40-square yellow-20-circle blue-20-square brown-0 red-40-cross blue-10-square brown-10-cross blue-20-triangle yellow-20-triangle yellow-40-triangle yellow-40-cross brown-40-circle red-30-cross red-40-square brown-20-cross blue-30-circle"],"salt":"511588cf1a5a753f00778003bff944a6","secret":"QRADsPA2d06/W/8KJACX+F44/J5fSfW2Qdp0sewNNZs=","preset":false,"clock":null,"public":false,"host":"QbVrwKmWvm44YiSYVSfAEBYpjPHSfZw5EtqLm3Wz5+8=","host_account":"Augusta"}	{"seats":[{"name":"Augusta","bot":null,"open":false,"reserved":false,"player":"Augusta","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"bo","bot":null,"open":false,"reserved":false,"player":"bo","invited":null,"forfeit":"resigned","bank_left":null,"rating":null}],"points":[60,60],"ranks":[1,2],"winners":[0],"reason":"forfeits"}	\N	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (key_hash, request_hash, salt, at) FROM stdin;
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (tournament, lower_name, notice) FROM stdin;
5f22d971c6586507df4c82643b24a138	greedy	1
5f22d971c6586507df4c82643b24a138	later	0
5f22d971c6586507df4c82643b24a138	nobody.yet	0
5f22d971c6586507df4c82643b24a138	augusta	6
5f22d971c6586507df4c82643b24a138	deleted-04235955	8
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (name, lower_name, key_hash, created_at, address_hash, disabled, notices, held_until) FROM stdin;
random	random	\N	1799070032142	\N	f	0	0
expert	expert	\N	1799070032142	\N	f	0	0
search	search	\N	1799070032142	\N	f	0	0
cy	cy	NdIQuCSoRW0pcyMvjpE/8oxoAwLrPdwetqcFem/so2Q=	1799070091251	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	0	0
greedy	greedy	\N	1799070032142	\N	f	1	0
di	di	PlTI/uRE+A7hKAYpwMAmvrBJdA5c/0wrhncrQye6Ac0=	1799070037139	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	1	0
later	later	tqpwB5Ghc4Y3zFma4HLlLoClXiTRRErsXIwzrfHxUtU=	1799070063250	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	0	0
bo	bo	dU16KJs0hMUYYbbf+uVuj6qB7D06RbD82LnIO154CZY=	1799070036770	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	4	0
Augusta	augusta	ltI5hM06oMAlaMDxHrPRjaz8WwspEGnzSJTdkEBBMmI=	1799070032752	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	12	0
deleted-04235955	deleted-04235955	erased:deleted-04235955	1799070036979	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	t	10	0
ed	ed	xQ9MqxRzyItotamF9bLmdWM1DHj+0oDPBK2FMksyCqE=	1799070037383	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	t	1	0
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id, before) FROM stdin;
bo	blockers	2	1	1036.1545532344721	294.5547001355418	1799070039652	316debeb503c11bb6dd89eec4e8af239	1200
bo	blockers	2	2	943.7754126452884	267.34165173423327	1799070042251	fb8776b3cf5001eed024a860dc611ad9	1036.1545532344721
Augusta	blockers	2	1	1363.8454467655279	294.5547001355418	1799070039652	316debeb503c11bb6dd89eec4e8af239	1200
deleted-04235955	blockers	2	1	1319.8869409680858	297.2108848003842	1799070042251	fb8776b3cf5001eed024a860dc611ad9	1200
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious, recent) FROM stdin;
random	blockers	2	0	0	0		0	[]
greedy	blockers	2	1200	0	0		1200000	[]
search	blockers	2	1704	0	0		1704000	[]
expert	blockers	2	1887	0	0		1887000	[]
random	blockers	3	0	0	0		0	[]
greedy	blockers	3	1200	0	0		1200000	[]
search	blockers	3	1516	0	0		1516000	[]
expert	blockers	3	1584	0	0		1584000	[]
random	blockers	4	0	0	0		0	[]
greedy	blockers	4	1200	0	0		1200000	[]
search	blockers	4	1483	0	0		1483000	[]
expert	blockers	4	1561	0	0		1561000	[]
random	blockers	5	0	0	0		0	[]
greedy	blockers	5	1200	0	0		1200000	[]
search	blockers	5	1472	0	0		1472000	[]
expert	blockers	5	1548	0	0		1548000	[]
random	m	2	444	0	0		444000	[]
greedy	m	2	1200	0	0		1200000	[]
search	m	2	1540	0	0		1540000	[]
expert	m	2	1605	0	0		1605000	[]
random	m	3	238	0	0		238000	[]
greedy	m	3	1200	0	0		1200000	[]
search	m	3	1380	0	0		1380000	[]
expert	m	3	1461	0	0		1461000	[]
random	m	4	285	0	0		285000	[]
greedy	m	4	1200	0	0		1200000	[]
search	m	4	1319	0	0		1319000	[]
expert	m	4	1380	0	0		1380000	[]
random	m	5	304	0	0		304000	[]
greedy	m	5	1200	0	0		1200000	[]
search	m	5	1319	0	0		1319000	[]
expert	m	5	1358	0	0		1358000	[]
random	m	6	167	0	0		167000	[]
greedy	m	6	1200	0	0		1200000	[]
search	m	6	1287	0	0		1287000	[]
expert	m	6	1310	0	0		1310000	[]
Augusta	blockers	2	1363.8454467655279	294.5547001355418	1	bo	774736	[[[1200,350]]]
deleted-04235955	blockers	2	1319.8869409680858	297.2108848003842	1	bo	725465	[[[1036.2,294.6]]]
bo	blockers	2	943.7754126452884	267.34165173423327	2	deleted-04235955	409092	[[[1200,350]],[[1200,350]]]
\.


--
-- Data for Name: revocations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revocations (count) FROM stdin;
9
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, player, status, public, inviter, notice) FROM stdin;
1	bo	finished	1	\N	1
2	bo	finished	1	\N	2
6	di	waiting	0	\N	\N
7	ed	playing	1	\N	\N
5	bo	waiting	0	\N	\N
8	bo	finished	0	\N	3
10	bo	waiting	0	\N	\N
1	Augusta	finished	1	\N	3
3	Augusta	finished	1	\N	5
4	Augusta	playing	1	\N	\N
6	Augusta	invited	0	di	8
5	Augusta	waiting	0	\N	\N
8	Augusta	finished	0	\N	10
10	Augusta	invited	0	bo	12
2	deleted-04235955	finished	1	\N	3
3	deleted-04235955	finished	1	\N	7
9	deleted-04235955	finished	1	\N	10
\.


--
-- Data for Name: seeks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seeks (player, game, seats, concurrent, lapses_at) FROM stdin;
\.


--
-- Data for Name: tilehall_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tilehall_version (version_num) FROM stdin;
0003
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (key, id, organiser, status, created_at, games_planned, terms) FROM stdin;
3	9204d96f88ed52baeb9b4297963d5aed	Augusta	open	1799070062914	0	{"name": "\\u676f <b>", "rules": {"game": "blockers", "scoring": "blockers", "two_colours": false}, "seats": 2, "games_each": 1, "seconds_per_move": 60, "bots": ["random"], "invited": null, "concurrent": 2, "bank_seconds": null, "increment_seconds": null}
2	5f22d971c6586507df4c82643b24a138	bo	open	1799070062313	0	{"name": "Open", "rules": {"game": "blockers", "scoring": "blockers", "two_colours": false}, "seats": 2, "games_each": 1, "seconds_per_move": null, "bots": [], "invited": ["Augusta", "deleted-04235955", "Di", "Later", "Nobody.Yet", "greedy"], "concurrent": 1, "bank_seconds": 60.0, "increment_seconds": 1.0}
1	bf3d63dd918dc9d8f9e5f79310ea25fa	deleted-04235955	finished	1799070043469	1	{"name": "deleted-04235955's cup", "rules": {"game": "blockers", "scoring": "blockers", "two_colours": false}, "seats": 2, "games_each": 1, "seconds_per_move": 60, "bots": [], "invited": ["Augusta", "deleted-04235955", "Nobody.Yet"], "concurrent": 1, "bank_seconds": null, "increment_seconds": null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
6	1799070064010	\N	1801070064010	\N	\N
7	1799070064196	\N	\N	ed	1
10	1799070065547	\N	1801070065309	\N	\N
4	1799070063491	\N	\N	Augusta	7
\.


--
-- Data for Name: unrated; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unrated (player, game, seats, fixture) FROM stdin;
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, reported_until, handled_until) FROM stdin;
4170066637702194851	1799070061494	1799070061494
\.


--
-- Name: announcements_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.announcements_number_seq', 1, false);


--
-- Name: fixtures_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fixtures_key_seq', 4, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 12, true);


--
-- Name: tournaments_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_key_seq', 3, true);


--
-- Name: announcements announcements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (number);


--
-- Name: delays delays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.delays
    ADD CONSTRAINT delays_pkey PRIMARY KEY (number);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tournament, player);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);


--
-- Name: fixtures fixtures_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_game_id_key UNIQUE (game_id);


--
-- Name: fixtures fixtures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_pkey PRIMARY KEY (key);


--
-- Name: games games_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_id_key UNIQUE (id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (key);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (key_hash);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (tournament, lower_name);


--
-- Name: players players_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_key_hash_key UNIQUE (key_hash);


--
-- Name: players players_lower_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_lower_name_key UNIQUE (lower_name);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (name);


--
-- Name: rating_history rating_history_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (player, game, seats, games);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, game, seats);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game, player);


--
-- Name: seeks seeks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (player);


--
-- Name: tilehall_version tilehall_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tilehall_version
    ADD CONSTRAINT tilehall_version_pkc PRIMARY KEY (version_num);


--
-- Name: tournaments tournaments_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_id_key UNIQUE (id);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (key);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (game);


--
-- Name: unrated unrated_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unrated
    ADD CONSTRAINT unrated_pkey PRIMARY KEY (player, game, seats, fixture);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: disabled_players; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disabled_players ON public.players USING btree (name) WHERE (disabled = true);


--
-- Name: entries_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_player ON public.entries USING btree (player);


--
-- Name: fixtures_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fixtures_by_state ON public.fixtures USING btree (tournament, state, key);


--
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (at);


--
-- Name: invitations_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_name ON public.invitations USING btree (lower_name, notice);


--
-- Name: listed_by_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_game_key ON public.games USING btree (game, key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_key ON public.games USING btree (key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_status_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_game_key ON public.games USING btree (status, game, key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_status_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_key ON public.games USING btree (status, key) WHERE (listed IS NOT NULL);


--
-- Name: players_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_by_address ON public.players USING btree (address_hash, created_at);


--
-- Name: rating_history_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rating_history_by_game ON public.rating_history USING btree (game_id);


--
-- Name: ratings_by_rank; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_by_rank ON public.ratings USING btree (game, seats, cautious, player);


--
-- Name: seats_by_inviter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_inviter ON public.seats USING btree (inviter) WHERE (inviter IS NOT NULL);


--
-- Name: seats_by_notice; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_notice ON public.seats USING btree (player, notice) WHERE (notice IS NOT NULL);


--
-- Name: seats_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_status ON public.seats USING btree (player, status, public, game);


--
-- Name: seeks_by_lapse; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seeks_by_lapse ON public.seeks USING btree (lapses_at);


--
-- Name: tournaments_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_status ON public.tournaments USING btree (status, key);


--
-- Name: turns_by_check_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_check_at ON public.turns USING btree (check_at) WHERE (check_at IS NOT NULL);


--
-- Name: turns_by_deadline; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_deadline ON public.turns USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: turns_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_player ON public.turns USING btree (player, notice) WHERE (player IS NOT NULL);


--
-- Name: events events_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- Name: seats seats_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- Name: turns turns_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict lp5chcxh69KYnEKB0l9mpYKCkRDI04nfOi9lrj6aM0THCuSwgwz52fCREPnjWEU

