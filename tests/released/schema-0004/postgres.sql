--
-- PostgreSQL database dump
--

\restrict da7zrBj6cfyHyfliqcVgPVfMg5SrOLTBteiebdPfk670hRVzy3bHfETnjhAMNjQ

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
    listed smallint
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
    "position" integer NOT NULL,
    invitee text NOT NULL,
    spelling text,
    notice bigint,
    declined boolean NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    lower_name text NOT NULL,
    key_hash text,
    created_at bigint NOT NULL,
    address_hash text,
    disabled boolean NOT NULL,
    notices bigint NOT NULL,
    deleted boolean NOT NULL,
    revocations integer NOT NULL,
    revision bigint NOT NULL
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
    recent text DEFAULT '[]'::text NOT NULL,
    shown text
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
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, state, missed, games, forfeits, parts_won, squares) FROM stdin;
b67910f4bad7889da3b43eeee3e3a0b8	@r1-gd4RZrPsD	entered	0	2	0	0	0
b67910f4bad7889da3b43eeee3e3a0b8	@OUSEzTKqeN0a	entered	0	2	0	720720	519437318400
b67910f4bad7889da3b43eeee3e3a0b8	greedy	entered	0	2	0	1441440	1038874636800
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text, charged) FROM stdin;
1	1	2097	0	0	A@A4	2097
2	1	41	0	0	yellow-20-triangle@0,-1	40
1	2	2141	0	1	spade@D4	43
2	2	70	0	1	yellow-20-cross@-1,0	28
1	3	2161	0	0	5@H5	20
2	3	101	0	1	take@-1,0	31
1	4	2182	0	1	E@E3	21
1	5	2210	0	0	9@F9	28
2	4	143	0	0	blue-10-circle@2,3	41
2	5	163	0	1	red-20-cross@-1,-1	20
1	6	2241	0	1	square@H5	31
1	7	2262	0	0	3@A3	21
2	6	197	0	0	brown-10-cross@3,1	34
1	8	2294	0	1	B@B6	32
2	7	236	0	0	take@3,1	38
1	9	2311	0	0	club@D8	17
1	10	2336	0	1	joker@A2	25
2	8	280	0	1	green-20-triangle@-1,0	43
2	9	295	0	0	yellow-40-cross@-1,-2	15
1	11	2374	0	0	8@C8	38
1	12	2395	0	1	C@C2	21
2	10	335	0	1	yellow-0@1,2	40
2	11	371	0	0	green-40-cross@-1,1	30
1	13	2449	0	0	sun@A2	54
1	14	2471	0	1	I@I8	22
2	12	405	0	1	brown-10-square@2,0	34
1	15	2498	0	0	7@A7	27
2	13	441	0	1	take@2,3	36
1	16	2522	0	1	club@F7	24
1	17	2543	0	0	F@F2	21
2	14	479	0	0	take@2,0	38
2	15	503	0	1	take@2,2	24
1	18	2578	0	1	moon@C5	35
1	19	2606	0	0	diamond@H3	28
2	16	535	0	0	take@2,1	32
1	20	2630	0	1	9@H9	24
2	17	569	0	0	green-30-square@-2,0	34
1	21	2646	0	0	1@B1	16
1	22	2668	0	1	heart@F1	22
2	18	610	0	1	green-20-circle@-1,2	41
1	23	2702	0	0	B@B6	34
2	19	645	0	1	take@-1,-2	35
1	24	2722	0	1	G@G9	20
1	25	2756	0	0	4@F4	34
2	20	686	0	0	take@-1,2	40
2	21	705	0	1	take@-1,-1	19
1	26	2786	0	1	diamond@I1	30
1	27	2804	0	0	E@E3	18
2	22	743	0	0	take@-1,1	38
1	28	2834	0	1	3@G3	30
2	23	773	0	0	green-10-triangle@-3,0	30
1	29	2850	0	0	moon@C4	16
2	24	797	0	0	take@-3,0	22
1	30	2882	0	1	D@D8	32
2	25	815	0	1	take@-2,0	18
2	26	836	0	0	take@-1,0	20
1	31	2911	0	0	triangle@H8	29
1	32	2940	0	1	1@B1	29
2	27	876	0	1	yellow-40-triangle@2,2	35
2	28	909	0	0	brown-40-circle@3,2	33
1	33	2988	0	0	I@I5	48
1	34	3010	0	1	7@H7	22
2	29	946	0	1	blue-10-square@2,0	37
2	30	964	0	0	brown-40-cross@4,2	18
1	35	3038	0	0	square@H4	28
2	31	985	0	0	take@4,2	20
2	32	1000	0	1	take@3,2	15
1	36	3075	0	1	A@A9	37
1	37	3095	0	0	G@G4	20
2	33	1033	0	0	take@2,2	33
2	34	1057	0	1	take@1,2	24
1	38	3131	0	1	8@F8	36
2	35	1081	0	1	blue-10-cross@3,0	24
1	39	3164	0	0	H@H2	33
1	40	3183	0	1	H@H2	19
2	36	1113	0	1	take@3,0	32
2	37	1136	0	0	take@2,0	22
1	41	3209	0	0	6@D6	26
2	38	1159	0	0	red-10-square@2,1	23
1	42	3241	0	1	6@F6	31
2	39	1176	0	1	yellow-40-square@3,1	17
2	40	1192	0	0	red-10-triangle@-1,-1	16
1	43	3267	0	0	joker@G1	26
1	44	3286	0	1	triangle@G7	19
2	41	1218	0	1	red-30-circle@2,2	26
2	42	1233	0	0	red-0@2,3	15
1	45	3307	0	0	star@C7	21
1	46	3331	0	1	star@B8	24
2	43	1266	0	1	brown-0@3,3	33
2	44	1288	0	0	yellow-0@3,4	22
1	47	3363	0	0	D@D4	32
1	48	3381	0	1	2@G2	18
1	49	3381	3	\N	\N	\N
2	45	1313	0	1	yellow-30-cross@4,4	25
2	46	1391	0	0	red-40-circle@4,1	78
2	47	1408	0	1	blue-20-triangle@-1,0	17
2	48	1420	0	1	take@-1,0	12
2	49	1436	0	0	red-40-square@1,3	16
2	50	1447	0	1	red-30-square@0,3	11
2	51	1461	0	1	take@0,3	14
2	52	1480	0	0	take@1,3	19
2	53	1496	0	0	yellow-30-circle@3,0	16
2	54	1512	0	1	green-0@2,4	16
2	55	1528	0	0	red-40-cross@4,2	16
2	56	1540	0	0	take@4,2	12
2	57	1551	0	1	take@4,1	11
2	58	1565	0	1	blue-20-circle@1,-1	14
2	59	1577	0	0	green-30-cross@3,-1	12
2	60	1588	0	1	brown-30-square@4,1	11
2	61	1604	0	0	brown-30-cross@4,2	16
2	62	1617	0	0	take@4,2	13
2	63	1629	0	1	take@4,1	12
2	64	1644	0	1	brown-30-triangle@4,-1	15
2	65	1664	0	0	yellow-20-square@2,0	20
2	66	1677	0	0	mark:row	13
2	67	1691	0	0	take@0,0	14
2	68	1704	0	1	take@2,0	13
2	69	1717	0	1	brown-0@1,4	13
2	70	1728	0	0	red-20-triangle@0,1	11
2	71	1748	0	1	brown-10-triangle@-1,0	19
2	72	1764	0	1	take@-1,0	16
2	73	1775	0	0	take@-1,-1	11
2	74	1792	0	0	red-30-cross@5,4	17
2	75	1806	0	0	take@5,4	14
2	76	1822	0	1	take@4,4	16
2	77	1833	0	0	take@1,4	11
2	78	1848	0	1	take@3,4	15
2	79	1860	0	0	take@2,4	12
2	80	1876	0	1	red-40-triangle@4,1	16
2	81	1889	0	1	take@4,1	12
2	82	1904	0	0	take@0,1	15
2	83	1917	0	0	green-30-circle@5,-1	13
2	84	1917	3	\N	\N	\N
4	1	0	0	0	green-20-cross@2,3	0
4	2	0	0	0	take@2,3	0
4	3	34	0	1	take@2,2	34
4	4	34	0	0	take@2,1	0
3	1	43	0	0	yellow-20-triangle@2,3	43
3	2	43	0	1	yellow-30-cross@1,2	0
3	3	43	0	1	take@1,2	0
4	5	51	0	1	blue-30-circle@2,1	17
3	4	69	0	0	green-20-cross@1,3	26
3	5	69	0	1	green-10-triangle@2,0	0
4	6	77	0	1	take@2,1	26
4	7	77	0	0	take@1,1	0
4	8	77	0	0	red-20-circle@2,0	0
3	6	90	0	0	blue-10-triangle@2,4	21
4	9	99	0	1	yellow-20-square@1,1	22
4	10	99	0	0	green-20-square@2,1	0
4	11	99	0	0	take@2,1	0
3	7	115	0	0	take@2,4	25
3	8	115	0	1	take@2,0	0
3	9	115	0	1	blue-20-circle@1,2	0
4	12	128	0	1	take@1,1	29
3	10	138	0	0	green-20-triangle@3,3	23
4	13	151	0	1	blue-20-cross@3,0	23
4	14	151	0	0	brown-10-cross@0,1	0
4	15	151	0	0	take@0,1	0
3	11	157	0	0	take@3,3	19
3	12	157	0	1	take@2,3	0
4	16	171	0	1	take@0,0	20
3	13	183	0	0	take@1,3	26
3	14	183	0	1	yellow-30-square@1,-1	0
3	15	183	0	1	take@1,-1	0
4	17	190	0	1	red-20-square@3,-1	19
4	18	190	0	0	red-30-cross@2,-1	0
3	16	201	0	0	take@1,2	18
4	19	216	0	1	yellow-30-cross@2,-2	26
3	17	225	0	0	red-10-cross@2,0	24
3	18	225	0	1	red-20-triangle@1,2	0
4	20	244	0	1	take@2,-2	28
4	21	244	0	0	take@2,-1	0
4	22	244	0	0	red-30-circle@2,-1	0
4	23	244	0	0	take@2,-1	0
3	19	257	0	0	blue-20-cross@2,-1	31
3	20	257	0	1	yellow-20-square@2,-2	0
3	21	257	0	1	take@2,1	0
4	24	277	0	1	red-0@0,0	33
4	25	277	0	0	green-0@-1,0	0
4	26	277	0	0	take@-1,0	0
3	22	288	0	0	take@2,-2	30
3	23	288	0	1	take@2,-1	0
4	27	307	0	1	take@0,0	30
4	28	307	0	0	take@1,0	0
3	24	319	0	0	take@2,2	30
3	25	319	0	1	take@2,0	0
4	29	328	0	1	take@2,0	21
4	30	328	0	0	take@3,0	0
3	26	339	0	0	brown-20-circle@2,1	20
3	27	339	0	1	brown-30-square@2,0	0
4	31	348	0	1	red-0@3,0	20
4	32	348	0	0	yellow-40-square@3,-2	0
3	28	363	0	0	red-40-circle@1,3	24
3	29	363	0	1	red-30-circle@2,2	0
4	33	375	0	1	yellow-10-square@4,-1	27
4	34	375	0	0	blue-30-square@4,-2	0
3	30	387	0	0	blue-30-square@3,0	24
4	35	396	0	1	green-30-circle@5,-2	21
4	36	396	0	0	green-20-circle@5,-3	0
4	37	396	0	0	take@5,-3	0
3	31	411	0	0	take@3,0	24
3	32	411	0	1	take@0,0	0
4	38	420	0	1	take@5,-2	24
3	33	431	0	0	take@2,0	20
3	34	431	0	1	take@1,0	0
3	35	431	0	1	red-0@2,3	0
4	39	442	0	1	red-40-square@4,0	22
4	40	442	0	0	blue-0@2,0	0
3	36	462	0	0	brown-0@3,1	31
3	37	462	0	1	red-30-square@3,3	0
4	41	467	0	1	brown-30-cross@4,-3	25
4	42	467	0	0	brown-40-circle@3,-3	0
3	38	482	0	0	yellow-20-circle@0,2	20
3	39	482	0	1	green-10-circle@0,3	0
4	43	490	0	1	brown-0@3,-4	21
3	40	500	0	0	red-30-triangle@1,4	17
3	41	500	0	1	green-40-triangle@1,5	0
3	42	500	0	1	take@1,5	0
4	44	516	0	1	take@3,-1	22
4	45	516	0	0	take@3,-4	0
3	43	535	0	0	take@1,2	35
3	44	535	0	1	take@1,1	0
4	46	544	0	1	take@3,-3	28
4	47	544	0	0	take@3,-2	0
4	48	544	0	0	green-40-circle@4,1	0
4	49	544	0	0	take@4,1	0
3	45	559	0	0	take@1,4	24
4	50	568	0	1	take@4,-3	24
4	51	568	0	0	take@4,-2	0
3	46	577	0	0	brown-40-square@1,4	18
3	47	577	0	1	green-40-circle@0,4	0
3	48	577	0	1	take@0,4	0
4	52	601	0	1	take@4,-1	33
4	53	601	0	0	take@4,0	0
3	49	611	0	0	take@0,2	34
3	50	611	0	1	take@0,3	0
4	54	626	0	1	blue-40-cross@1,0	25
4	55	626	0	0	blue-10-triangle@0,0	0
3	51	639	0	0	red-20-circle@3,4	28
3	52	639	0	1	brown-10-square@4,1	0
4	56	650	0	1	red-10-cross@3,-1	24
4	57	650	0	0	red-20-cross@4,-1	0
4	58	650	0	0	take@4,-1	0
3	53	660	0	0	blue-20-triangle@4,4	19
3	54	660	0	1	blue-30-circle@4,3	0
4	59	674	0	1	take@3,-1	24
3	55	687	0	0	brown-30-circle@0,3	27
4	60	697	0	1	blue-20-square@2,1	22
4	61	697	0	0	green-10-triangle@-1,0	0
4	62	697	0	0	take@-1,0	0
3	56	711	0	0	take@0,3	24
3	57	711	0	1	take@4,3	0
3	58	711	0	1	blue-10-circle@1,2	0
4	63	721	0	1	take@3,0	23
4	64	721	0	0	take@0,0	0
3	59	731	0	0	red-20-square@4,5	20
3	60	731	0	1	blue-10-cross@4,2	0
4	65	752	0	1	take@1,0	30
4	66	752	0	0	take@2,0	0
3	61	764	0	0	green-30-square@0,4	32
3	62	764	0	1	yellow-10-circle@1,1	0
3	63	764	0	1	take@1,1	0
4	67	774	0	1	yellow-20-triangle@2,2	22
4	68	774	0	0	yellow-20-circle@2,0	0
3	64	785	0	0	take@1,2	21
4	69	799	0	1	brown-40-square@3,1	25
4	70	799	0	0	yellow-30-square@3,2	0
3	65	805	0	0	brown-10-cross@4,0	20
4	71	824	0	1	blue-30-triangle@1,2	25
4	72	824	0	0	red-10-circle@1,0	0
3	66	836	0	0	take@4,2	31
3	67	836	0	1	take@4,0	0
4	73	850	0	1	yellow-40-cross@3,0	26
4	74	850	0	0	green-40-cross@4,0	0
4	75	850	0	0	take@4,0	0
3	68	861	0	0	take@4,1	25
3	69	861	0	1	green-20-circle@3,5	0
3	70	861	0	1	take@3,5	0
4	76	882	0	1	take@1,0	32
4	77	882	0	0	take@2,0	0
3	71	887	0	0	brown-20-square@2,0	26
4	78	906	0	1	take@3,0	24
3	72	924	0	0	take@2,0	37
3	73	924	0	1	green-0@4,1	0
4	79	941	0	1	brown-30-triangle@2,3	35
4	80	941	0	0	brown-20-circle@2,4	0
3	74	948	0	0	green-30-cross@4,2	24
3	75	948	0	1	brown-40-cross@1,1	0
4	81	967	0	1	blue-10-square@4,2	26
4	82	967	0	0	brown-40-triangle@3,4	0
3	76	979	0	0	green-20-square@5,4	31
3	77	979	0	1	yellow-40-cross@0,1	0
3	78	979	0	1	take@0,1	0
4	83	992	0	1	red-30-square@2,0	25
3	79	999	0	0	take@1,1	20
4	84	1010	0	1	take@2,0	18
4	85	1010	0	0	take@2,1	0
4	86	1010	0	0	discard:green-0	0
4	87	1010	3	\N	\N	\N
3	80	1018	0	0	brown-40-triangle@1,5	19
3	81	1062	0	0	take@1,5	44
3	82	1062	3	\N	\N	\N
5	1	25	0	0	blue-F@F5	\N
5	2	25	0	1	green-F@F7	\N
5	3	31	0	0	blue-9@I9	\N
5	4	31	0	1	green-club@F8	\N
5	5	41	0	0	red-diamond@H3	\N
5	6	41	0	1	green-8@G8	\N
5	7	49	0	0	red-C@C8	\N
5	8	49	0	1	green-square@G6	\N
5	9	62	0	0	blue-G@G7	\N
5	10	62	0	1	green-5@G5	\N
5	11	71	0	0	blue-heart@E3	\N
5	12	71	0	1	green-3@G3	\N
5	13	77	0	0	blue-1@D1	\N
5	14	77	0	1	green-2@G2	\N
5	15	82	0	0	red-spade@F4	\N
5	16	82	0	1	green-1@G1	\N
5	17	93	0	0	blue-B@B7	\N
5	18	93	0	1	green-E@E7	\N
5	19	101	0	0	blue-joker@C4	\N
5	20	101	0	1	green-D@D7	\N
5	21	109	0	0	blue-diamond@I2	\N
5	22	109	0	1	green-diamond@H1	\N
5	23	117	0	0	red-triangle@H9	\N
5	24	117	0	1	green-C@C7	\N
5	25	125	0	0	blue-H@H1	\N
5	26	125	0	1	green-9@F9	\N
5	27	133	0	0	red-9@B9	\N
5	28	133	0	1	green-heart@F1	\N
5	29	141	0	0	blue-C@C1	\N
5	30	141	0	1	green-triangle@G7	\N
5	31	146	0	0	red-2@E2	\N
5	32	146	0	1	green-spade@D6	\N
5	33	157	0	0	red-G@G9	\N
5	34	157	0	1	green-G@G4	\N
5	35	162	0	0	red-star@C7	\N
5	36	162	0	1	green-joker@D5	\N
5	37	170	0	0	blue-star@A7	\N
5	38	170	0	1	green-B@B5	\N
5	39	181	0	0	red-I@I7	\N
5	40	181	0	1	green-A@A5	\N
5	41	187	0	0	blue-6@A6	\N
5	42	187	0	1	green-sun@B3	\N
5	43	197	0	0	red-D@D2	\N
5	44	197	0	1	green-7@H7	\N
5	45	205	0	0	blue-8@H8	\N
5	46	205	0	1	green-moon@C5	\N
5	47	214	0	0	red-6@H6	\N
5	48	214	0	1	green-4@B4	\N
5	49	221	0	0	blue-A@A2	\N
5	50	221	0	1	yellow-4@I4	\N
5	51	229	0	0	red-heart@F3	\N
5	52	229	0	1	yellow-5@I5	\N
5	53	237	0	0	blue-2@H2	\N
5	54	237	0	1	yellow-I@I6	\N
5	55	245	0	0	blue-moon@A5	\N
5	56	245	0	1	yellow-club@D9	\N
5	57	253	0	0	red-B@B2	\N
5	58	253	0	1	yellow-E@E9	\N
5	59	261	0	0	red-4@D4	\N
5	60	261	0	1	yellow-3@I3	\N
5	61	266	0	0	blue-club@D9	\N
5	62	266	0	1	yellow-8@E8	\N
5	63	275	0	0	red-joker@E9	\N
5	64	275	0	1	yellow-D@D8	\N
5	65	285	0	0	red-E@E5	\N
5	66	285	0	1	yellow-star@C8	\N
5	67	290	0	0	blue-square@H5	\N
5	68	290	0	1	yellow-B@B8	\N
5	69	298	0	0	blue-spade@F6	\N
5	70	298	0	1	yellow-H@H4	\N
5	71	306	0	0	blue-sun@A1	\N
5	72	306	0	1	yellow-moon@A4	\N
5	73	312	0	0	blue-E@E1	\N
5	74	312	0	1	yellow-sun@A3	\N
5	75	322	0	0	red-sun@C3	\N
5	76	322	0	1	yellow-joker@A8	\N
5	77	326	0	0	red-square@H4	\N
5	78	326	0	1	yellow-C@C9	\N
5	79	334	0	0	red-3@B3	\N
5	80	334	0	1	yellow-diamond@I2	\N
5	81	342	0	0	blue-4@A4	\N
5	82	342	0	1	yellow-A@A9	\N
5	83	353	0	0	red-8@E8	\N
5	84	353	0	1	yellow-1@I1	\N
5	85	358	0	0	red-1@I1	\N
5	86	358	0	1	yellow-square@H4	\N
5	87	366	0	0	blue-D@D3	\N
5	88	366	0	1	yellow-7@B7	\N
5	89	372	0	0	red-F@F1	\N
5	90	372	0	1	yellow-6@B6	\N
5	91	382	0	0	blue-3@A3	\N
5	92	382	0	1	yellow-2@H2	\N
5	93	388	0	0	red-club@F9	\N
5	94	388	0	1	yellow-triangle@I7	\N
5	95	397	0	0	red-7@H7	\N
5	96	397	0	1	yellow-9@D9	\N
5	97	397	3	\N	\N	\N
6	1	8	1	1	["\\u0636\\u064a\\u0641","8q9o+i/sTPNz40gOfAqN7HPZuYCbFRiASxFqOeWwMnM=",null]	\N
6	2	29	0	0	exchange:blue-20-cross	\N
6	3	43	0	1	green-30-circle@1,-1	\N
6	4	52	0	2	red-30-triangle@2,0	\N
6	5	60	0	2	take@2,0	\N
6	6	77	0	1	take@2,2	\N
6	7	88	2	2	resigned	\N
6	8	103	0	0	take@2,1	\N
6	9	103	0	3	green-10-triangle@2,-1	\N
6	10	106	0	0	exchange:red-20-circle	\N
6	11	122	0	1	exchange:blue-10-triangle	\N
6	12	122	0	2	brown-10-square@2,1	\N
6	13	122	0	2	take@2,1	\N
6	14	128	0	1	take@1,1	\N
6	15	128	0	3	yellow-10-cross@2,-2	\N
6	16	138	0	0	green-0@0,-1	\N
6	17	150	0	1	red-40-cross@2,-3	\N
6	18	150	0	2	yellow-10-circle@1,-2	\N
6	19	150	0	2	take@1,-2	\N
6	20	150	0	3	red-40-circle@0,1	\N
6	21	160	0	0	exchange:blue-10-circle	\N
6	22	168	0	1	brown-30-circle@-1,1	\N
6	23	168	0	2	green-40-cross@1,1	\N
6	24	168	0	3	green-20-circle@-1,2	\N
6	25	177	0	0	exchange:blue-0	\N
6	26	188	0	1	exchange:green-40-triangle	\N
6	27	188	0	2	green-40-circle@0,2	\N
6	28	188	0	2	mark:column	\N
6	29	188	0	2	take@0,2	\N
6	30	196	0	1	take@0,0	\N
6	31	208	0	0	take@0,-1	\N
6	32	208	0	3	blue-10-square@2,0	\N
6	33	216	0	0	red-10-cross@3,-3	\N
6	34	220	0	0	take@3,-3	\N
6	35	220	0	3	take@2,-3	\N
6	36	230	0	1	brown-30-cross@1,2	\N
6	37	230	0	2	red-30-circle@0,2	\N
6	38	230	0	2	take@0,1	\N
6	39	230	0	3	green-10-cross@-1,3	\N
6	40	243	0	0	blue-20-square@0,0	\N
6	41	251	0	1	blue-20-circle@3,0	\N
6	42	251	0	2	yellow-40-circle@1,-2	\N
6	43	251	0	2	take@1,-1	\N
6	44	264	0	1	take@1,-2	\N
6	45	264	0	3	yellow-30-square@2,2	\N
6	46	270	0	0	red-20-square@0,-1	\N
6	47	280	0	0	take@0,-1	\N
6	48	280	0	3	take@0,0	\N
6	49	286	0	1	blue-10-cross@4,0	\N
6	50	286	0	2	red-40-square@2,1	\N
6	51	286	0	2	take@2,1	\N
6	52	296	0	1	take@2,-2	\N
6	53	302	0	0	take@2,2	\N
6	54	302	0	3	take@2,-1	\N
6	55	302	0	3	blue-30-triangle@2,-1	\N
6	56	306	0	0	blue-20-triangle@1,-1	\N
6	57	319	0	0	take@1,-1	\N
6	58	319	0	3	take@2,-1	\N
6	59	326	0	1	brown-10-circle@-1,4	\N
6	60	326	0	2	green-20-square@2,1	\N
6	61	326	0	3	blue-40-square@1,-1	\N
6	62	336	0	0	yellow-20-triangle@3,1	\N
6	63	350	0	1	red-10-circle@0,3	\N
6	64	360	0	1	take@0,3	\N
6	65	360	0	2	yellow-40-cross@4,1	\N
6	66	360	0	3	blue-40-triangle@0,0	\N
6	67	360	0	3	take@3,0	\N
6	68	360	0	2	take@4,0	\N
6	69	364	0	1	take@2,0	\N
6	70	374	0	0	take@0,0	\N
6	71	380	0	0	yellow-40-triangle@3,2	\N
6	72	388	0	0	take@3,2	\N
6	73	394	0	1	yellow-20-circle@0,4	\N
6	74	394	0	2	green-30-square@2,2	\N
6	75	394	0	2	take@2,2	\N
6	76	394	0	3	green-10-circle@0,3	\N
6	77	394	0	3	take@-1,3	\N
6	78	406	0	0	brown-20-cross@3,2	\N
6	79	416	0	1	yellow-40-square@1,4	\N
6	80	416	0	2	red-20-triangle@3,0	\N
6	81	416	0	2	take@3,0	\N
6	82	420	0	1	take@3,2	\N
6	83	420	0	3	blue-30-circle@0,-1	\N
6	84	430	0	0	yellow-20-square@3,0	\N
6	85	440	0	0	take@3,0	\N
6	86	447	0	1	blue-0@2,-1	\N
6	87	447	0	2	green-20-triangle@3,0	\N
6	88	447	0	2	take@3,0	\N
6	89	447	0	3	brown-20-circle@2,2	\N
6	90	457	0	0	blue-40-circle@-1,0	\N
6	91	469	0	1	red-0@3,-1	\N
6	92	469	0	2	red-20-circle@-1,3	\N
6	93	469	0	2	take@-1,3	\N
6	94	476	0	1	take@-1,4	\N
6	95	486	0	0	take@-1,0	\N
6	96	486	0	3	take@-1,1	\N
6	97	486	0	2	take@-1,2	\N
6	98	486	0	3	brown-30-triangle@-1,2	\N
6	99	500	0	0	yellow-30-circle@1,3	\N
6	100	504	0	0	take@1,4	\N
6	101	504	0	3	take@1,3	\N
6	102	508	0	1	red-20-cross@3,0	\N
6	103	508	0	2	green-40-triangle@-1,3	\N
6	104	508	0	3	brown-10-triangle@1,3	\N
6	105	508	0	3	take@1,0	\N
6	106	508	0	2	take@1,1	\N
6	107	518	0	1	take@1,3	\N
6	108	530	0	0	blue-10-circle@0,1	\N
6	109	534	0	1	blue-20-cross@1,1	\N
6	110	549	0	1	take@0,1	\N
6	111	554	0	0	take@1,1	\N
6	112	554	0	3	take@4,1	\N
6	113	554	0	2	yellow-0@1,4	\N
6	114	554	0	3	blue-10-triangle@1,0	\N
6	115	568	0	0	red-30-cross@4,0	\N
6	116	573	0	0	take@4,0	\N
6	117	584	0	1	red-10-square@4,-1	\N
6	118	596	0	1	take@0,-1	\N
6	119	602	0	0	take@4,-1	\N
6	120	602	0	2	green-0@4,-1	\N
6	121	602	0	3	brown-40-cross@2,3	\N
6	122	612	0	0	green-30-cross@3,3	\N
6	123	618	0	1	blue-0@0,-1	\N
6	124	628	0	1	take@4,-1	\N
6	125	634	0	0	take@0,-1	\N
6	126	634	0	2	yellow-10-square@4,1	\N
6	127	634	3	\N	\N	\N
7	1	21	2	0	timeout	10
7	2	21	3	\N	\N	\N
8	1	12	2	0	resigned	\N
8	2	12	3	0	cancelled	\N
9	1	17	0	0	brown-30-cross@0,-1	\N
9	2	222	0	1	yellow-40-square@1,2	\N
9	3	227	0	1	take@1,2	\N
9	4	239	0	2	blue-40-cross@2,0	\N
9	5	249	0	0	blue-40-square@3,0	\N
9	6	256	0	0	take@3,0	\N
9	7	265	0	2	take@2,0	\N
9	8	278	0	1	brown-20-circle@1,-1	\N
9	9	283	0	2	yellow-20-triangle@3,1	\N
9	10	293	0	0	green-40-square@2,3	\N
9	11	305	0	1	red-20-triangle@3,2	\N
9	12	310	0	1	take@3,1	\N
10	1	8	1	1	["guest","JKXS8E5GpUuuvNAKZ8E3sprDIpFOIWbvr1gdHXTaK1E=",null]	\N
10	2	25	4	1	\N	\N
10	3	32	1	1	["another guest","rIYozhdxcsqjeeoepHre9BriK/p7fB0deHdcmaIhEp0=",null]	\N
7	3	450	5	\N	8dd5fd95d1b173e75847d9750798340b	\N
11	1	11	1	1	[null,"afcihC3DdGQMWc2Ig5xrjYfFMWUzubohwuoP+dECU04=",null]	\N
12	1	70	0	0	4@G4	70
12	2	81	0	1	1@I1	11
12	3	93	0	2	7@C7	12
12	4	101	0	0	triangle@I8	8
12	5	112	0	1	moon@C4	10
12	6	123	0	2	club@E9	11
12	7	131	0	0	D@D9	8
12	8	139	0	1	diamond@G2	8
12	9	146	0	2	4@E4	7
12	10	157	0	0	1@F1	11
12	11	169	0	1	D@D3	12
12	12	179	0	2	2@E2	10
12	13	189	0	0	moon@C5	10
12	14	197	0	1	7@I7	8
12	15	209	0	2	G@G2	12
12	16	219	0	0	heart@D1	10
12	17	231	0	1	heart@F2	12
12	18	241	0	2	3@G3	10
12	19	249	0	0	spade@D5	8
12	20	259	0	1	F@F9	10
12	21	265	0	2	1@C1	6
12	22	275	0	0	joker@H8	10
12	23	287	0	1	spade@D6	12
12	24	297	0	2	C@C2	10
12	25	313	0	0	E@E3	16
12	26	322	0	1	G@G7	9
12	27	333	0	2	triangle@H8	11
12	28	342	0	0	7@E7	9
12	29	350	0	1	A@A5	8
12	30	365	0	2	F@F3	15
12	31	373	0	0	I@I7	8
12	32	387	0	1	square@H6	14
12	33	393	0	2	A@A4	5
12	34	405	0	0	H@H5	9
12	35	413	0	1	8@H8	7
12	36	421	0	2	star@C8	8
12	37	431	0	0	3@B3	10
12	38	443	0	1	H@H9	12
12	39	452	0	2	sun@B1	8
12	40	466	0	0	C@C3	14
12	41	477	0	1	9@B9	10
12	42	486	0	2	diamond@H3	9
12	43	499	0	0	G@G7	13
12	44	513	0	1	sun@A1	14
12	45	524	0	2	I@I6	11
12	46	531	0	0	6@D6	7
12	47	541	0	1	joker@I2	10
12	48	552	0	2	B@B2	11
12	49	562	0	0	A@A2	10
12	50	573	0	1	5@H5	11
12	51	587	0	2	5@B5	14
12	52	598	0	0	sun@C1	11
12	53	611	0	1	6@E6	13
12	54	619	0	2	moon@C6	8
12	55	631	0	0	5@I5	12
12	56	641	0	1	3@A3	10
12	57	651	0	2	6@B6	10
12	58	660	0	0	9@B9	9
12	59	668	0	1	club@E8	8
12	60	678	0	2	9@H9	9
12	61	689	0	0	diamond@I1	10
12	62	700	0	1	B@B8	11
12	63	708	0	2	joker@B8	8
12	64	720	0	0	8@G8	12
12	65	731	0	1	4@E4	11
12	66	745	0	2	E@E8	14
12	67	756	0	0	F@F2	11
12	68	768	0	1	E@E5	12
12	69	780	0	2	square@G5	12
12	70	792	0	0	B@B8	12
12	71	808	0	1	2@G2	16
12	72	826	0	2	H@H7	18
12	73	826	3	\N	\N	\N
12	74	838	5	\N	8e8c5d2cf69686e22c745ca512ac6f85	\N
13	1	13	1	1	[null,"Cv1+7Na7mCp7mr/HKUeqPFCzIqR61r3FBBYGoANGLUY=",null]	\N
13	2	20	3	2	cancelled	\N
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, strengths) FROM stdin;
1	\N	rated	blockers	@OUSEzTKqeN0a @r1-gd4RZrPsD	1 1	0fc6aa78d2ec15be8c9ce3b2bbdb19a7	1799089069816	[[1200,350],[1200,350]]
3	b67910f4bad7889da3b43eeee3e3a0b8	played	m	@r1-gd4RZrPsD @OUSEzTKqeN0a	2 1	353ef7650521b3c2018e92100b343c1f	1799089070423	\N
5	b67910f4bad7889da3b43eeee3e3a0b8	played	m	greedy @r1-gd4RZrPsD	1 2	4c48f807c4e82a1f6a3955f2563840a9	1799089071461	\N
4	b67910f4bad7889da3b43eeee3e3a0b8	played	m	@OUSEzTKqeN0a greedy	2 1	bf0b9dd6e10d6f13e65b501e36a1ede5	1799089071513	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed) FROM stdin;
1	0fc6aa78d2ec15be8c9ce3b2bbdb19a7	blockers	finished	1799089066435	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["@OUSEzTKqeN0a",null,false,null,"@OUSEzTKqeN0a"],["@r1-gd4RZrPsD",null,false,null,"@r1-gd4RZrPsD"]],"deal":["3 A 5 8 triangle club 9 7 sun 4 diamond E F 1 B I moon 2 spade star square H G 6 D joker heart C","spade C B 9 E heart square H joker diamond I club moon 1 3 G F D triangle A 7 6 8 4 5 sun star 2"],"salt":"bc6a2d2ac790b3ec75b02ccd9120f04a","secret":"PmLAxKM69GEvDJ8lnPHLMnkuz2QNpceKiKEHgowVUdY=","preset":false,"clock":60,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1200]}	{"seats":[{"name":"@OUSEzTKqeN0a","bot":null,"open":false,"reserved":false,"player":"@OUSEzTKqeN0a","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}},{"name":"@r1-gd4RZrPsD","bot":null,"open":false,"reserved":false,"player":"@r1-gd4RZrPsD","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}}],"points":[17,17],"ranks":[1,1],"winners":[0,1],"reason":"played_out"}	1
2	353ef7650521b3c2018e92100b343c1f	m	finished	1799089068506	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["@r1-gd4RZrPsD",null,false,null,"@r1-gd4RZrPsD"],["@OUSEzTKqeN0a",null,false,null,"@OUSEzTKqeN0a"]],"deal":["blue-20-cross green-20-square red-0 brown-10-circle yellow-20-circle yellow-20-triangle yellow-40-cross brown-10-cross green-30-square yellow-40-triangle brown-10-square yellow-20-cross red-20-cross blue-10-circle blue-10-cross green-40-cross green-20-triangle brown-40-cross yellow-0 green-10-triangle green-20-circle red-0 blue-10-square brown-40-circle green-0 red-10-square yellow-40-square green-30-cross yellow-30-cross red-10-triangle red-30-circle green-30-circle brown-0 red-40-square blue-20-triangle yellow-0 red-30-square red-40-circle brown-0 yellow-30-circle brown-30-triangle yellow-20-square brown-10-triangle red-40-cross blue-20-circle red-30-cross brown-30-square brown-30-cross red-40-triangle red-20-triangle"],"salt":"2868c55e146b9e7bb4ff7ab1a6f77198","secret":"cpjnAJAk6A3YveHsjT0sI6F8x97rV6xOfE/LveDxey4=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@r1-gd4RZrPsD","source":"tournament","tournament_id":"b67910f4bad7889da3b43eeee3e3a0b8","competitive":true}	{"seats":[{"name":"@r1-gd4RZrPsD","bot":null,"open":false,"reserved":false,"player":"@r1-gd4RZrPsD","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"@OUSEzTKqeN0a","bot":null,"open":false,"reserved":false,"player":"@OUSEzTKqeN0a","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[100,210],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
4	4c48f807c4e82a1f6a3955f2563840a9	m	finished	1799089070451	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["@r1-gd4RZrPsD",null,false,null,"@r1-gd4RZrPsD"]],"deal":["yellow-10-cross red-10-square brown-30-circle green-30-cross brown-20-cross red-30-circle green-20-square green-20-cross red-20-circle yellow-20-square yellow-30-cross red-20-square blue-30-circle green-0 red-0 brown-10-cross blue-20-cross brown-40-circle brown-30-cross red-30-cross brown-0 yellow-40-square red-0 blue-10-triangle green-30-circle green-20-circle yellow-10-square blue-30-square yellow-20-triangle green-10-triangle red-40-square blue-0 red-10-cross green-40-circle blue-20-square red-20-cross blue-40-cross yellow-20-circle brown-40-square brown-40-triangle blue-30-triangle green-40-cross red-30-square yellow-30-square blue-10-square green-0 brown-30-triangle red-10-circle yellow-40-cross brown-20-circle"],"salt":"f869d04f088cc14610a60cd7c3f1e66e","secret":"w0X/RDXZJUarXlXSSqeVbyjiRQcinsVehN3h/rYKjsc=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@r1-gd4RZrPsD","source":"tournament","tournament_id":"b67910f4bad7889da3b43eeee3e3a0b8","competitive":true}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"@r1-gd4RZrPsD","bot":null,"open":false,"reserved":false,"player":"@r1-gd4RZrPsD","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[230,30],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
3	bf0b9dd6e10d6f13e65b501e36a1ede5	m	finished	1799089070451	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["@OUSEzTKqeN0a",null,false,null,"@OUSEzTKqeN0a"],["greedy","greedy",false,null,"greedy"]],"deal":["green-0 yellow-10-square yellow-20-cross green-40-cross brown-20-cross yellow-20-triangle red-10-cross brown-20-circle blue-10-triangle yellow-30-cross blue-30-circle red-30-circle green-10-triangle green-20-cross yellow-30-square green-20-triangle blue-20-circle brown-40-square red-0 red-40-circle red-20-triangle blue-20-cross yellow-20-square blue-30-square brown-30-square brown-0 blue-10-cross yellow-20-circle red-30-square green-30-cross green-40-triangle red-30-triangle green-10-circle green-30-square green-40-circle brown-30-circle yellow-40-cross red-20-circle brown-10-square blue-20-triangle green-0 red-20-square blue-10-circle brown-20-square brown-40-cross green-20-square yellow-10-circle brown-10-cross green-20-circle brown-40-triangle"],"salt":"16dc94537060cfc717cc013b26e1cb37","secret":"C3K7NXbePIUOn6bbJcyWr5H1PzrfACzC0W6tpgn8a4Y=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@r1-gd4RZrPsD","source":"tournament","tournament_id":"b67910f4bad7889da3b43eeee3e3a0b8","competitive":true}	{"seats":[{"name":"@OUSEzTKqeN0a","bot":null,"open":false,"reserved":false,"player":"@OUSEzTKqeN0a","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[140,370],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
5	7cbad9f52cf913b28f1ac1dc3daf7295	blockers	finished	1799089071596	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"3+EkgetOWw0q2UUZ+zB4jKQ0i0oYtyCbqkczjRZm+UQ=",null],[null,"greedy",false,null,null]],"deal":["diamond 6 G 9 C triangle spade 2 3 I D star B 8 heart E square 4 joker sun 1 F 5 H 7 club moon A","square F C 1 club diamond 8 5 2 3 9 E D sun I heart A B triangle spade G joker 6 star H 7 moon 4","F 9 C 1 G heart 2 B 6 club joker diamond H 8 star 5 A moon 7 I spade square sun D E 4 triangle 3","I E 4 club moon 5 star B triangle 3 8 D 1 H 6 sun joker diamond C F A G square 7 2 heart 9 spade"],"salt":"9bd84df9fa8e9860baa8ee2ff56a6fa8","secret":"AO+WOwYsD78RJ3368oqqjQE/Btw75RGtxN5bT+0p1CQ=","preset":false,"clock":null,"public":true,"host":"lLbP2/xMqH2GRMzkyT0WxXFFPOFHLs8PbXXZJI89098="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"greedy","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[35,11],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
6	63f62b027765220646bc043f4e55c54e	m	finished	1799089072002	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"ROJrVT3CP8pRk1v0AHmNv1owOiChw34WG5PTq5o4hqo=",null],[null,null,true,null,null],[null,null,false,"35/yruoKz84+L8QqMFxQe4dAxVeDnC62c6Q7qSE1BHU=",null],[null,"random",false,null,null]],"deal":["red-0 blue-30-cross brown-10-cross red-10-triangle green-40-square green-0 red-20-circle blue-20-cross blue-20-triangle blue-0 yellow-20-circle red-40-cross green-30-circle green-20-square yellow-0 brown-10-square red-30-triangle blue-10-square green-10-cross yellow-10-cross green-10-triangle blue-20-square blue-10-triangle yellow-10-circle blue-40-triangle blue-0 brown-30-cross green-40-cross red-40-circle blue-10-circle brown-30-circle green-40-circle green-20-circle red-20-square green-40-triangle yellow-40-cross yellow-30-square red-10-cross blue-20-circle red-30-circle blue-40-square yellow-20-square blue-10-cross yellow-40-circle blue-30-triangle yellow-20-triangle yellow-40-square red-40-square brown-20-circle yellow-40-triangle brown-10-circle green-0 brown-10-triangle yellow-30-circle red-10-circle red-20-triangle brown-40-cross green-30-cross red-0 green-30-square green-10-circle brown-20-cross red-10-square yellow-10-square blue-30-circle red-30-cross red-20-cross green-20-triangle brown-30-triangle blue-40-circle"],"salt":"f10db9039f43261a490c4739f89ea8af","secret":"lbV0iAlZ5uJPdUb6J8ydDtTq5an+nI4nWrNRa+o+s64=","preset":false,"clock":null,"public":false,"host":"pZnaVBycjG+tpFPQq6MrBmjzwTRO0Z3DWDQgJ4oB8Xg="}	\N	\N
7	116450131dbe013c1326cce785a0b1bb	blockers	finished	1799089072647	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"afcihC3DdGQMWc2Ig5xrjYfFMWUzubohwuoP+dECU04=",null],[null,null,false,"eX+tqz5FlCC5mKLnt8YKViij+xBOCDjBzO8FUb8FXnQ=",null]],"deal":["8 triangle joker 6 heart F square diamond 7 sun C 3 I spade B 5 H E 9 D club G 2 moon star 4 1 A","joker 2 H spade moon A 6 3 9 I 7 club 4 star G F E square diamond heart D 5 8 triangle C 1 B sun"],"salt":"05add3ea8792b2cd6efba2c48bc676db","secret":"9ECmiiRgVgam6GOMA+qhpv78Fe2GEALmhKY8SmQCg1Y=","preset":false,"clock":0.01,"public":false,"host":"IOu5Hj4DgqxCECarBIYFZsz79Pk9km//yYc9yLbBFno="}	\N	\N
8	d0aa1f69076368c4859e50a3e43d29f7	m	finished	1799089072706	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"gcQ6ctN5Ydm6UYAPm5Ktcc0ZONlHbDKVES2I+u7vFTQ=",null],[null,null,true,null,null]],"deal":["yellow-40-cross red-10-cross blue-30-circle brown-30-cross green-30-cross green-30-square brown-40-cross red-20-circle yellow-10-cross yellow-0 green-40-circle yellow-40-triangle red-30-triangle green-30-circle blue-40-circle red-10-circle red-40-triangle brown-10-cross red-30-circle brown-10-circle blue-30-cross red-10-triangle brown-30-square yellow-20-triangle brown-20-triangle blue-20-triangle brown-20-circle green-20-square red-30-cross green-10-cross blue-10-square yellow-40-circle brown-40-triangle green-20-cross blue-0 red-20-cross red-40-cross blue-40-cross yellow-20-circle green-10-circle yellow-30-square brown-30-triangle blue-20-circle green-30-triangle green-0 green-40-cross yellow-40-square yellow-30-circle blue-10-triangle brown-20-square"],"salt":"48aa7e143e3250ee36b7addadf4b7e95","secret":"dbCuwbjF3SJH54bhJuvOB6AgvOVjQRYqYHucnhr0yYw=","preset":false,"clock":null,"public":true,"host":"dhYHUMgTWeFHz2wE1bXGymdDf4ThXerySLid46kZyfI=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":"resigned","bank_left":null,"rating":null},{"name":null,"bot":null,"open":true,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"called_off","seat":0}}	\N
9	d8bd9c9757b18b7c51e82844b5f9948c	m	playing	1799089072723	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"vpiStf08UvdvSUx8X6rOb50b1bO6iQSuFcYHnnRPtsM=",null],[null,"search",false,null,null],[null,null,false,"61A2mNz400pP1kulqV7kAf1MebVhB+E7EfyAuK67R4Y=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"fb231df9c0f3c6051ec5deb034edc257","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"1GK28BX2Usntu5D+BqomL3mtfQxpSRlR1BdwewnBZFY="}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"search","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1
10	d79f80a85a5dc2a4aebb0e8858602875	blockers	waiting	1799089073047	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"+6ltcD13H2KXZLlnI0B7KegtNoh5QEWqkh4mSKCpzrI=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["triangle square 7 2 1 moon 4 E star C F joker spade diamond I club D sun 9 H B 8 heart 3 G A 6 5","C 6 H 1 F star G 4 8 E 3 7 triangle B A D 2 spade 5 I club heart joker 9 diamond moon sun square","B 9 heart 4 G D 8 E 2 7 H square sun 5 6 A club spade moon joker I 3 C 1 F star diamond triangle"],"salt":"b73d439be04c954d518cbddf032b22e7","secret":"f4bDMeeC2pm6XT6RmSH2VMhWrHptA4ZL2lPdDzZb8To=","preset":false,"clock":null,"public":false,"host":"+Q0gZkAMNU7bJsBtDV+jFDBqZ2un/uG3yohC+eBqL54="}	\N	\N
12	44ea5b20fbc5052669642f81747fe776	blockers	finished	1799089073111	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"Cv1+7Na7mCp7mr/HKUeqPFCzIqR61r3FBBYGoANGLUY=",null],[null,null,false,"be6rbYBEAEW4VLx7952wLhPx/x0c8+RxTKB11fCsm4E=",null],[null,null,false,"b8OcmQ/Nq3ZLDkfuDylXqXWl64L6yqCDyoLoGNdfCoY=",null]],"deal":["I triangle 4 diamond D 1 heart moon E joker spade 7 9 H sun 6 3 C G club A 2 5 B F 8 star square","7 heart 1 diamond moon G F D sun 6 square spade A 9 H 8 B 5 I joker 3 star E club 2 4 C triangle","7 triangle 2 C club 4 G diamond star 3 1 I A F B sun E moon 5 8 6 square 9 heart joker spade D H"],"salt":"9fe8269c4ab1164b40f7f5097e44b789","secret":"+9Yw4uvgJbkZY1IamF/QgR2qBr2mK+bqyB+YlF//9hk=","preset":false,"clock":0.01,"public":true,"host":"i7HXexM5Jby/RvGBN6FrDemfFk/0Soh4Gp7rY31afpU=","bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.918,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.969,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.969,"rating":null}],"points":[20,14,14],"ranks":[3,1,2],"winners":[1],"reason":"played_out"}	1
11	8dd5fd95d1b173e75847d9750798340b	blockers	waiting	1799089073094	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"eX+tqz5FlCC5mKLnt8YKViij+xBOCDjBzO8FUb8FXnQ=",null],[null,null,true,"afcihC3DdGQMWc2Ig5xrjYfFMWUzubohwuoP+dECU04=",null]],"deal":["club star B D 6 H 7 3 5 diamond sun square 1 4 spade E A joker F C 8 2 I G 9 heart moon triangle","C 6 D G square H diamond 8 E joker I club 7 F spade 3 star triangle B A moon 5 1 heart 9 4 2 sun"],"salt":"642534275ad46d8ca90cd400dfd468dc","secret":"BdBnreTi+Vuw+adrgfftLhoNqgzoKbyRoJsIWQmYM3I=","preset":false,"clock":0.01,"public":false,"host":"IOu5Hj4DgqxCECarBIYFZsz79Pk9km//yYc9yLbBFno=","seconds_to_join":3600}	\N	\N
13	8e8c5d2cf69686e22c745ca512ac6f85	blockers	finished	1799089073944	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"b8OcmQ/Nq3ZLDkfuDylXqXWl64L6yqCDyoLoGNdfCoY=",null],[null,null,true,"Cv1+7Na7mCp7mr/HKUeqPFCzIqR61r3FBBYGoANGLUY=",null],[null,null,true,"be6rbYBEAEW4VLx7952wLhPx/x0c8+RxTKB11fCsm4E=",null]],"deal":["3 2 D B E 8 C 5 4 A 1 H club star joker square 9 6 I moon F spade triangle diamond heart sun G 7","6 C sun star 9 diamond 1 joker moon 7 3 G E I 4 A H triangle 2 square club 8 D heart F 5 spade B","7 I sun star B club D 6 F E 3 spade square H A 1 2 moon diamond 4 C 8 joker triangle heart G 9 5"],"salt":"ad31f92c5bfc90cc453b50376ab835ac","secret":"7Yvv6QH6dgO1gTfDazVc+6ERIbn/Z8ilc9i0GtjX2tI=","preset":false,"clock":0.01,"public":true,"host":"i7HXexM5Jby/RvGBN6FrDemfFk/0Soh4Gp7rY31afpU=","seconds_to_join":3600,"bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null}],"points":[0,0,0],"ranks":[1,1,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"declined","seat":2}}	\N
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (key_hash, request_hash, salt, at) FROM stdin;
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (tournament, "position", invitee, spelling, notice, declined) FROM stdin;
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, name, lower_name, key_hash, created_at, address_hash, disabled, notices, deleted, revocations, revision) FROM stdin;
greedy	greedy	greedy	\N	1799089066181	\N	f	0	f	0	1
search	search	search	\N	1799089066181	\N	f	0	f	0	2
expert	expert	expert	\N	1799089066181	\N	f	0	f	0	3
random	random	random	\N	1799089066181	\N	f	0	f	0	4
@r1-gd4RZrPsD	ada	ada	x63LNr6S/Jgf6k93gPocku+tCV4ybKOy873jn7amL38=	1799089066242	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	109	f	0	5
@OUSEzTKqeN0a	Bo	bo	crGF1DxyPZXvqNS26KwH5ilmsjRt5o61l6Qhy2uFSEU=	1799089066267	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	107	f	0	6
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id, before) FROM stdin;
@OUSEzTKqeN0a	blockers	2	1	1200	290.2305060910912	1799089069816	0fc6aa78d2ec15be8c9ce3b2bbdb19a7	1200
@r1-gd4RZrPsD	blockers	2	1	1200	290.2305060910912	1799089069816	0fc6aa78d2ec15be8c9ce3b2bbdb19a7	1200
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious, recent, shown) FROM stdin;
random	blockers	2	0	0	0		0	[]	\N
greedy	blockers	2	1200	0	0		12000	[]	\N
search	blockers	2	1780	0	0		17800	[]	\N
expert	blockers	2	1883	0	0		18830	[]	\N
random	blockers	3	0	0	0		0	[]	\N
greedy	blockers	3	1200	0	0		12000	[]	\N
search	blockers	3	1488	0	0		14880	[]	\N
expert	blockers	3	1570	0	0		15700	[]	\N
random	blockers	4	0	0	0		0	[]	\N
greedy	blockers	4	1200	0	0		12000	[]	\N
search	blockers	4	1478	0	0		14780	[]	\N
expert	blockers	4	1555	0	0		15550	[]	\N
random	blockers	5	0	0	0		0	[]	\N
greedy	blockers	5	1200	0	0		12000	[]	\N
search	blockers	5	1476	0	0		14760	[]	\N
expert	blockers	5	1569	0	0		15690	[]	\N
random	m	2	444	0	0		4440	[]	\N
greedy	m	2	1200	0	0		12000	[]	\N
search	m	2	1540	0	0		15400	[]	\N
expert	m	2	1605	0	0		16050	[]	\N
random	m	3	238	0	0		2380	[]	\N
greedy	m	3	1200	0	0		12000	[]	\N
search	m	3	1380	0	0		13800	[]	\N
expert	m	3	1461	0	0		14610	[]	\N
random	m	4	285	0	0		2850	[]	\N
greedy	m	4	1200	0	0		12000	[]	\N
search	m	4	1319	0	0		13190	[]	\N
expert	m	4	1380	0	0		13800	[]	\N
random	m	5	304	0	0		3040	[]	\N
greedy	m	5	1200	0	0		12000	[]	\N
search	m	5	1319	0	0		13190	[]	\N
expert	m	5	1358	0	0		13580	[]	\N
random	m	6	167	0	0		1670	[]	\N
greedy	m	6	1200	0	0		12000	[]	\N
search	m	6	1287	0	0		12870	[]	\N
expert	m	6	1310	0	0		13100	[]	\N
@r1-gd4RZrPsD	blockers	2	1200	290.2305060910912	1	@OUSEzTKqeN0a	6195	[[[1200,350]]]	\N
@OUSEzTKqeN0a	blockers	2	1200	290.2305060910912	1	@r1-gd4RZrPsD	6195	[[[1200,350]]]	\N
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, player, status, public, inviter, notice) FROM stdin;
1	@OUSEzTKqeN0a	finished	1	\N	46
1	@r1-gd4RZrPsD	finished	1	\N	47
2	@r1-gd4RZrPsD	finished	1	\N	68
2	@OUSEzTKqeN0a	finished	1	\N	65
4	greedy	finished	1	\N	\N
4	@r1-gd4RZrPsD	finished	1	\N	109
3	@OUSEzTKqeN0a	finished	1	\N	107
3	greedy	finished	1	\N	\N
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
0004
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (key, id, organiser, status, created_at, games_planned, terms) FROM stdin;
1	b67910f4bad7889da3b43eeee3e3a0b8	@r1-gd4RZrPsD	finished	1799089066297	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "time_control": {"seconds_per_move": 60, "bank_seconds": null, "increment_seconds": null}, "bots": ["greedy"], "private": false, "concurrent": 1}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1799089073105	\N	1799092673094	\N	\N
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
738568411160999375	1799089072657	1799089072657
\.


--
-- Name: announcements_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.announcements_number_seq', 1, false);


--
-- Name: fixtures_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fixtures_key_seq', 5, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 13, true);


--
-- Name: tournaments_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_key_seq', 1, true);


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
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (tournament, "position");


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
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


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

CREATE INDEX disabled_players ON public.players USING btree (id) WHERE (disabled = true);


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
-- Name: invitations_by_invitee; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_invitee ON public.invitations USING btree (invitee, notice);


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
-- Name: players_by_revision; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_by_revision ON public.players USING btree (revision);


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

\unrestrict da7zrBj6cfyHyfliqcVgPVfMg5SrOLTBteiebdPfk670hRVzy3bHfETnjhAMNjQ

