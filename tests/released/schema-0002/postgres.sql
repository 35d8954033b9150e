--
-- PostgreSQL database dump
--

\restrict MZ9dhdP5FjaGgUYfBVwcL5fuwIkqxFUkaU5F1WSKuWbjGTLS7pMbKhFMlUlEHQp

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
    withdrawn_at bigint,
    absent boolean NOT NULL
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
    text text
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
    rated bigint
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
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    name text NOT NULL,
    lower_name text NOT NULL,
    key_hash text,
    created_at bigint NOT NULL,
    address_hash text,
    disabled boolean NOT NULL,
    notices bigint NOT NULL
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
    game_id text NOT NULL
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
    cautious bigint NOT NULL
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
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id bigint NOT NULL,
    vouched_until bigint NOT NULL
);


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
-- Data for Name: delays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.delays (number, started, ended, kind, games) FROM stdin;
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, withdrawn_at, absent) FROM stdin;
aa409679f8d89170d9e5069557a56ea3	greedy	\N	f
aa409679f8d89170d9e5069557a56ea3	ada	\N	f
aa409679f8d89170d9e5069557a56ea3	Bo	\N	f
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text) FROM stdin;
3	1	0	0	0	brown-40-triangle@2,0
3	2	0	0	0	take@2,0
3	3	35	0	1	take@0,0
3	4	35	0	0	take@1,0
1	1	1110	0	0	spade@F5
3	5	55	0	1	yellow-10-square@3,1
3	6	55	0	0	yellow-30-cross@1,2
3	7	55	0	0	take@1,2
2	1	58	0	0	red-40-cross@0,-1
1	2	1137	0	1	A@A2
2	2	77	0	0	take@0,-1
2	3	77	0	1	take@0,0
2	4	77	0	1	blue-10-triangle@1,2
3	8	77	0	1	take@2,2
3	9	91	0	1	blue-10-square@4,1
1	3	1159	0	0	8@B8
3	10	102	0	1	take@1,1
3	11	102	0	0	take@2,1
2	5	107	0	0	brown-30-triangle@0,0
2	6	107	0	1	red-30-cross@0,1
2	7	107	0	1	take@0,1
1	4	1184	0	1	3@E3
2	8	123	0	0	take@2,1
3	12	125	0	1	take@4,1
3	13	125	0	0	red-20-square@2,1
1	5	1202	0	0	H@H7
3	14	142	0	1	red-40-triangle@2,2
3	15	142	0	0	red-20-cross@1,1
3	16	142	0	0	take@3,1
2	9	145	0	0	blue-20-circle@0,2
2	10	145	0	1	blue-10-square@2,1
1	6	1221	0	1	joker@D9
2	11	162	0	0	red-0@3,2
2	12	162	0	1	blue-10-cross@2,0
2	13	162	0	1	take@2,0
3	17	166	0	1	take@1,1
3	18	166	0	0	take@2,1
1	7	1241	0	0	7@I7
2	14	180	0	0	take@2,1
3	19	180	0	1	yellow-20-triangle@1,2
3	20	180	0	0	blue-10-triangle@3,2
2	15	190	0	0	red-20-cross@3,3
2	16	190	0	1	yellow-20-square@-1,2
2	17	190	0	1	take@-1,2
1	8	1261	0	1	club@E8
2	18	201	0	0	take@0,2
3	21	207	0	1	blue-20-square@3,3
3	22	207	0	0	yellow-20-square@1,1
3	23	207	0	0	take@1,1
1	9	1289	0	0	triangle@H9
3	24	225	0	1	take@1,2
2	19	227	0	0	green-30-square@1,-1
1	10	1306	0	1	5@I5
2	20	241	0	0	take@1,-1
2	21	241	0	1	brown-30-circle@0,1
2	22	241	0	1	take@0,1
3	25	246	0	1	brown-40-square@1,2
3	26	246	0	0	green-40-square@2,3
1	11	1320	0	0	club@D9
3	27	259	0	1	green-40-circle@1,1
3	28	259	0	0	blue-0@3,1
2	23	263	0	0	take@0,0
1	12	1338	0	1	diamond@G3
2	24	274	0	0	green-10-triangle@0,0
2	25	274	0	1	green-20-cross@0,1
3	29	278	0	1	red-40-circle@1,0
1	13	1353	0	0	heart@E3
3	30	291	0	1	take@1,0
3	31	291	0	0	take@1,1
2	26	293	0	0	green-20-square@-1,1
1	14	1370	0	1	E@E7
2	27	311	0	0	take@-1,1
2	28	311	0	1	take@0,1
2	29	311	0	1	yellow-10-square@0,2
3	32	315	0	1	take@1,2
3	33	315	0	0	blue-20-circle@3,4
3	34	315	0	0	take@3,1
1	15	1388	0	0	F@F9
3	35	327	0	1	take@3,4
3	36	327	0	0	take@3,2
2	30	332	0	0	green-40-circle@1,-1
2	31	332	0	1	red-10-cross@0,1
1	16	1409	0	1	moon@C6
2	32	347	0	0	brown-30-cross@3,4
2	33	347	0	1	yellow-0@4,2
2	34	347	0	1	take@0,2
3	37	351	0	1	take@3,3
1	17	1431	0	0	star@C7
3	38	370	0	1	brown-10-triangle@1,2
3	39	370	0	0	blue-10-circle@0,2
2	35	371	0	0	take@4,2
1	18	1450	0	1	square@H6
2	36	385	0	0	brown-10-square@0,2
2	37	385	0	1	red-20-triangle@2,3
2	38	385	0	1	take@2,3
3	40	389	0	1	red-10-circle@-1,2
1	19	1469	0	0	diamond@H3
3	41	404	0	1	take@-1,2
3	42	404	0	0	take@0,2
2	39	409	0	0	brown-20-cross@-1,1
2	40	409	0	1	brown-20-square@-1,2
2	41	409	0	1	mark:column
2	42	409	0	1	take@-1,1
1	20	1485	0	1	G@G8
2	43	423	0	0	take@-1,2
3	43	427	0	1	take@1,2
3	44	427	0	0	take@2,2
3	45	427	0	0	green-20-circle@1,3
1	21	1502	0	0	joker@D5
3	46	440	0	1	red-10-square@2,4
3	47	440	0	0	brown-20-circle@1,2
3	48	440	0	0	take@1,2
5	43	81	0	0	blue-6@B6
2	44	443	0	0	brown-40-cross@-1,2
1	22	1518	0	1	heart@D1
3	49	456	0	1	take@1,3
2	45	459	0	0	take@-1,2
2	46	459	0	1	take@0,2
2	47	459	0	1	blue-20-cross@0,2
3	50	468	0	1	red-10-triangle@1,4
1	23	1537	0	0	9@A9
3	51	477	0	1	take@1,4
3	52	477	0	0	take@2,4
3	53	477	0	0	green-30-triangle@2,2
2	48	482	0	0	red-20-circle@-1,2
1	24	1556	0	1	B@B5
2	49	495	0	0	take@-1,2
2	50	495	0	1	take@0,2
2	51	495	0	1	green-30-triangle@0,-1
2	52	495	0	1	take@0,1
3	54	497	0	1	green-10-circle@1,3
3	55	497	0	0	green-20-square@1,2
1	25	1574	0	0	E@E7
3	56	513	0	1	red-30-circle@1,4
3	57	513	0	0	red-0@1,5
2	53	517	0	0	take@0,-1
2	54	517	0	1	take@0,0
1	26	1593	0	1	2@I2
2	55	535	0	0	blue-40-triangle@0,1
2	56	535	0	1	green-40-triangle@0,0
2	57	535	0	1	take@0,0
3	58	539	0	1	red-30-triangle@1,6
1	27	1618	0	0	2@I2
3	59	557	0	1	take@1,6
3	60	557	0	0	take@1,5
2	58	561	0	0	take@0,1
1	28	1634	0	1	6@E6
2	59	573	0	0	brown-10-circle@0,-1
2	60	573	0	1	yellow-20-cross@4,3
2	61	573	0	1	take@4,3
3	61	575	0	1	take@1,2
3	62	575	0	0	take@1,4
1	29	1654	0	0	4@E4
3	63	594	0	1	take@1,3
3	64	594	0	0	yellow-30-circle@2,1
2	62	596	0	0	blue-30-triangle@2,4
2	63	596	0	1	brown-10-cross@-1,-1
2	64	596	0	1	take@-1,-1
1	30	1674	0	1	1@H1
2	65	613	0	0	take@0,-1
2	66	613	0	1	take@1,-1
3	65	617	0	1	green-40-triangle@3,3
1	31	1693	0	0	sun@B3
2	67	630	0	0	green-30-circle@0,1
2	68	630	0	1	red-40-triangle@2,3
3	66	634	0	1	take@3,3
3	67	634	0	0	take@2,3
3	68	634	0	0	green-30-cross@2,0
1	32	1709	0	1	7@D7
2	69	644	0	0	yellow-20-circle@-1,1
2	70	644	0	1	green-10-cross@0,0
2	71	644	0	1	take@1,0
3	69	652	0	1	yellow-0@1,1
3	70	652	0	0	blue-20-cross@2,-1
1	33	1728	0	0	5@E5
3	71	668	0	1	brown-10-cross@3,-1
3	72	668	0	0	brown-20-cross@3,0
3	73	668	0	0	take@3,0
2	72	670	0	0	take@0,0
1	34	1744	0	1	sun@A3
2	73	684	0	0	blue-20-square@2,5
2	74	684	0	1	blue-30-square@0,2
3	74	685	0	1	take@3,-1
1	35	1760	0	0	D@D6
3	75	698	0	1	brown-30-square@2,3
2	75	702	0	0	red-30-square@1,5
2	76	702	0	1	blue-40-square@1,4
1	36	1778	0	1	I@I9
2	77	715	0	0	green-0@4,2
3	76	719	0	1	take@2,-1
3	77	719	0	0	take@2,3
1	37	1795	0	0	B@B5
3	78	734	0	1	take@2,0
3	79	734	0	0	take@2,2
2	78	737	0	0	take@4,2
2	79	737	0	1	take@3,2
1	38	1812	0	1	H@H4
2	80	751	0	0	take@0,2
2	81	751	0	1	green-0@0,0
3	80	754	0	1	take@2,1
3	81	754	0	0	discard:blue-10-cross
1	39	1832	0	0	G@G8
3	82	769	0	1	yellow-0@2,1
2	82	772	0	0	blue-0@1,0
2	83	772	3	\N	\N
1	40	1855	0	1	8@G8
3	83	801	0	1	take@1,1
3	84	801	0	0	discard:red-10-cross
1	41	1880	0	0	square@I5
3	85	816	0	1	brown-0@2,0
3	86	816	0	0	brown-10-square@2,-1
1	42	1895	0	1	F@F2
3	87	832	0	1	brown-0@3,-1
3	88	832	0	0	brown-30-cross@3,0
3	89	832	3	\N	\N
1	43	1903	0	0	C@C1
1	44	1930	0	1	triangle@I7
1	45	1936	0	0	6@I6
4	1	21	0	0	green-30-square@-1,0
1	46	1944	0	1	star@B8
4	2	29	0	1	yellow-20-square@1,2
1	47	1953	0	0	A@A4
4	3	47	0	1	take@1,2
1	48	1966	0	1	C@C3
1	49	1966	3	\N	\N
4	4	69	0	0	take@2,2
5	44	81	0	1	green-H@H7
4	5	79	0	0	brown-30-cross@0,-1
4	6	86	0	1	red-30-triangle@-1,1
4	7	92	0	0	yellow-30-triangle@0,-2
4	8	98	0	1	blue-10-circle@3,1
4	9	111	0	0	blue-30-square@1,-1
4	10	120	0	1	red-10-triangle@0,-3
4	11	127	0	0	red-0@-1,2
4	12	132	0	1	green-10-circle@2,2
4	13	138	0	0	green-10-cross@-1,-3
4	14	145	0	1	blue-40-triangle@-2,1
4	15	151	0	0	yellow-40-square@2,-1
4	16	157	0	1	red-30-circle@1,-2
4	17	164	0	0	yellow-30-cross@-1,-1
4	18	171	0	0	take@2,-1
4	19	178	0	1	take@0,-1
4	20	185	0	0	take@-1,-1
4	21	193	0	1	brown-0@2,0
4	22	204	0	0	red-40-triangle@2,-2
4	23	213	0	1	blue-0@-2,2
4	24	220	0	0	red-10-circle@0,2
4	25	230	0	1	yellow-10-triangle@3,2
4	26	238	0	0	yellow-20-triangle@2,-3
4	27	249	0	1	blue-20-cross@3,-3
4	28	256	0	0	blue-10-square@-2,-3
4	29	264	0	1	green-20-square@-2,-2
4	30	271	0	0	green-30-cross@-1,-1
4	31	278	0	0	take@-1,-1
4	32	284	0	1	brown-40-square@-2,0
4	33	293	0	1	take@-2,0
4	34	301	0	0	take@2,0
4	35	308	0	0	blue-40-cross@2,-1
4	36	316	0	1	yellow-40-triangle@2,0
4	37	324	0	1	take@2,0
4	38	331	0	0	take@2,-1
4	39	336	0	1	take@2,2
4	40	341	0	0	blue-30-circle@-2,0
4	41	350	0	1	brown-20-square@-1,-1
4	42	356	0	0	green-30-circle@2,0
4	43	364	0	0	take@-2,0
4	44	370	0	1	take@2,0
4	45	377	0	1	green-20-triangle@3,-2
4	46	382	0	0	brown-0@2,0
4	47	389	0	1	brown-10-cross@2,2
4	48	395	0	0	green-0@3,-1
4	49	403	0	1	blue-30-cross@-2,0
4	50	410	0	1	take@2,0
4	51	417	0	0	take@-2,0
4	52	424	0	0	green-40-square@-2,-1
4	53	430	0	0	take@-2,-2
4	54	436	0	1	take@-2,-3
4	55	442	0	0	take@-2,-1
4	56	451	0	1	brown-10-circle@-2,-3
4	57	461	0	0	red-20-cross@1,-3
4	58	473	0	0	mark:row
4	59	481	0	0	take@2,-3
4	60	488	0	1	take@1,-3
4	61	497	0	0	take@3,-3
4	62	504	0	1	take@-2,-3
4	63	509	0	0	take@-1,-3
4	64	514	0	1	take@0,-3
4	65	520	0	1	brown-20-cross@3,-3
4	66	526	0	0	brown-40-cross@2,0
4	67	533	0	0	take@2,2
4	68	539	0	1	take@2,0
4	69	545	0	1	green-40-triangle@2,0
4	70	551	0	0	green-20-cross@-2,-1
4	71	557	0	1	yellow-0@0,-3
4	72	563	0	0	green-0@-1,-3
4	73	563	3	\N	\N
5	1	9	0	0	blue-joker@D9
5	2	9	0	1	green-F@F5
5	3	12	0	0	blue-F@F9
5	4	12	0	1	green-5@E5
5	5	16	0	0	red-F@F6
5	6	16	0	1	green-C@C5
5	7	19	0	0	red-5@G5
5	8	19	0	1	green-star@C7
5	9	22	0	0	blue-1@C1
5	10	22	0	1	green-7@B7
5	11	26	0	0	blue-A@A1
5	12	26	0	1	green-sun@C3
5	13	29	0	0	blue-E@E9
5	14	29	0	1	green-club@D7
5	15	33	0	0	red-4@E4
5	16	33	0	1	green-3@B3
5	17	36	0	0	blue-sun@A3
5	18	36	0	1	green-spade@D5
5	19	39	0	0	blue-2@D2
5	20	39	0	1	green-2@B2
5	21	43	0	0	blue-square@G4
5	22	43	0	1	green-A@A7
5	23	46	0	0	red-1@B1
5	24	46	0	1	green-8@B8
5	25	49	0	0	blue-D@D1
5	26	49	0	1	green-9@B9
5	27	53	0	0	red-I@I9
5	28	53	0	1	green-6@C6
5	29	56	0	0	blue-I@I1
5	30	56	0	1	green-4@C4
5	31	60	0	0	red-square@H4
5	32	60	0	1	green-E@E7
5	33	63	0	0	red-triangle@H8
5	34	63	0	1	green-moon@B4
5	35	66	0	0	red-club@F8
5	36	66	0	1	green-heart@D3
5	37	70	0	0	red-heart@F2
5	38	70	0	1	green-joker@E3
5	39	74	0	0	red-2@I2
5	40	74	0	1	green-square@H6
5	41	77	0	0	red-diamond@I3
5	42	77	0	1	green-I@I6
5	45	84	0	0	red-9@A9
5	46	84	0	1	green-B@B5
5	47	88	0	0	blue-moon@B5
5	48	88	0	1	green-triangle@G7
5	49	91	0	0	red-3@G3
5	50	91	0	1	yellow-9@G9
5	51	94	0	0	blue-diamond@H1
5	52	94	0	1	yellow-H@H9
5	53	98	0	0	blue-H@H2
5	54	98	0	1	yellow-triangle@G8
5	55	101	0	0	red-6@G6
5	56	101	0	1	yellow-6@A6
5	57	104	0	0	blue-B@B4
5	58	104	0	1	yellow-moon@A5
5	59	109	0	0	blue-heart@E1
5	60	109	0	1	yellow-A@A4
5	61	112	0	0	blue-3@E3
5	62	112	0	1	yellow-D@D8
5	63	116	0	0	blue-triangle@G8
5	64	116	0	1	yellow-C@C8
5	65	120	0	0	red-G@G9
5	66	120	0	1	yellow-joker@C9
5	67	123	0	0	blue-8@D8
5	68	123	0	1	yellow-diamond@G1
5	69	126	0	0	blue-7@G7
5	70	126	0	1	yellow-heart@F1
5	71	130	0	0	blue-9@H9
5	72	130	0	1	yellow-3@F3
5	73	133	0	0	red-E@E7
5	74	133	0	1	yellow-F@F2
5	75	140	0	0	red-8@C8
5	76	140	0	1	yellow-4@F4
5	77	144	0	0	red-B@B2
5	78	144	0	1	yellow-5@I5
5	79	147	0	0	red-star@B9
5	80	147	0	1	yellow-G@G2
5	81	151	0	0	blue-C@C2
5	82	151	0	1	yellow-square@I4
5	83	155	0	0	red-H@H3
5	84	155	0	1	yellow-B@B6
5	85	158	0	0	blue-spade@F5
5	86	158	0	1	yellow-1@E1
5	87	162	0	0	blue-4@I4
5	88	162	0	1	yellow-2@E2
5	89	165	0	0	red-7@A7
5	90	165	0	1	yellow-7@A7
5	91	169	0	0	red-A@A4
5	92	169	0	1	yellow-star@A8
5	93	173	0	0	red-spade@E5
5	94	173	0	1	yellow-E@E4
5	95	176	0	0	red-joker@B3
5	96	176	0	1	yellow-spade@D4
5	97	176	3	\N	\N
6	1	4	1	1	["\\u0636\\u064a\\u0641","Ub//yvud8uu3e4KW0UpWmGlN/BuTE0UjRf7RFjvtteg=",null]
6	2	17	0	0	brown-40-triangle@3,2
6	3	22	0	1	exchange:green-20-cross
6	4	28	0	2	red-40-cross@4,2
6	5	28	0	3	blue-40-circle@1,-1
6	6	28	0	3	take@1,-1
6	7	33	0	0	red-10-circle@5,2
6	8	39	0	1	exchange:yellow-20-circle
6	9	43	2	2	resigned
6	10	43	0	2	brown-10-circle@2,0
6	11	43	0	3	yellow-40-circle@4,1
6	12	55	0	0	exchange:red-30-triangle
6	13	62	0	1	green-20-square@0,1
6	14	62	0	2	red-40-circle@5,1
6	15	62	0	2	mark:column
6	16	62	0	2	take@5,1
6	17	66	0	1	take@5,2
6	18	66	0	3	red-20-cross@2,3
6	19	72	0	0	blue-20-cross@0,2
6	20	78	0	1	yellow-20-square@2,4
6	21	81	0	1	take@2,4
6	22	87	0	0	take@2,3
6	23	87	0	3	take@2,0
6	24	87	0	2	brown-20-cross@0,3
6	25	87	0	2	take@0,0
6	26	93	0	1	take@0,3
6	27	98	0	0	take@0,2
6	28	98	0	3	take@0,1
6	29	98	0	3	brown-40-circle@5,1
6	30	98	0	3	take@5,1
6	31	98	0	2	take@4,1
6	32	102	0	0	brown-30-triangle@0,0
6	33	108	0	1	exchange:red-10-square
6	34	108	0	2	blue-10-square@1,2
6	35	108	0	3	blue-20-square@2,0
6	36	113	0	0	red-30-circle@-1,0
6	37	119	0	1	green-30-circle@0,-1
6	38	119	0	2	brown-10-square@3,0
6	39	119	0	2	take@-1,0
6	40	122	0	1	take@3,0
6	41	128	0	0	take@2,0
6	42	128	0	3	exchange:yellow-40-cross
6	43	132	0	0	yellow-10-circle@0,2
6	44	135	0	0	take@0,2
6	45	135	0	3	take@4,2
6	46	135	0	2	take@1,2
6	47	140	0	1	take@3,2
6	48	145	0	0	take@2,2
6	49	150	0	1	blue-0@2,2
6	50	150	0	2	yellow-30-circle@1,-1
6	51	150	0	2	mark:row
6	52	150	0	2	take@1,-1
6	53	154	0	1	take@0,-1
6	54	154	0	3	yellow-20-triangle@-1,0
6	55	159	0	0	exchange:yellow-30-triangle
6	56	164	0	1	brown-0@3,2
6	57	164	0	2	blue-30-cross@2,0
6	58	164	0	2	mark:row
6	59	164	0	2	take@-1,0
6	60	167	0	1	take@2,0
6	61	172	0	0	take@0,0
6	62	172	0	3	take@1,0
6	63	172	0	3	yellow-0@2,3
6	64	175	0	0	green-10-square@2,0
6	65	180	0	1	green-0@2,-1
6	66	183	0	1	take@2,3
6	67	188	0	0	take@2,-1
6	68	188	0	3	take@2,0
6	69	188	0	2	brown-30-cross@3,1
6	70	188	0	3	blue-20-circle@1,2
6	71	188	0	3	take@1,1
6	72	188	0	2	take@1,2
6	73	192	0	0	brown-10-triangle@2,0
6	74	197	0	1	yellow-30-cross@1,1
6	75	197	0	2	yellow-10-cross@1,0
6	76	197	0	2	take@1,1
6	77	200	0	1	take@1,0
6	78	200	0	3	exchange:blue-40-cross
6	79	206	0	0	green-30-square@4,1
6	80	211	0	1	blue-30-triangle@5,1
6	81	211	0	2	brown-30-square@3,0
6	82	211	0	2	take@3,2
6	83	214	0	1	take@3,0
6	84	214	0	3	yellow-10-triangle@5,2
6	85	219	0	0	exchange:green-10-circle
6	86	224	0	1	yellow-40-square@6,2
6	87	224	0	2	yellow-40-triangle@6,1
6	88	224	0	2	mark:row
6	89	224	0	2	take@6,1
6	90	224	0	3	red-40-square@4,0
6	91	234	0	0	green-0@1,2
6	92	242	0	1	blue-40-triangle@5,3
6	93	242	0	2	brown-40-square@3,0
6	94	242	0	2	take@4,0
6	95	246	0	1	take@2,0
6	96	252	0	0	take@3,0
6	97	252	0	3	blue-30-square@3,0
6	98	255	0	0	green-40-cross@1,3
6	99	262	0	1	green-20-cross@1,4
6	100	265	0	1	take@1,4
6	101	271	0	0	take@1,3
6	102	271	0	3	take@1,2
6	103	271	0	2	blue-0@2,0
6	104	271	0	3	red-30-triangle@4,2
6	105	275	0	0	yellow-30-square@6,1
6	106	278	0	0	mark:row
6	107	282	0	0	take@6,1
6	108	282	0	3	take@5,1
6	109	288	0	1	red-20-triangle@5,4
6	110	288	0	2	yellow-30-triangle@5,1
6	111	288	0	2	take@5,1
6	112	292	0	1	take@5,4
6	113	298	0	0	take@5,3
6	114	298	0	3	blue-40-cross@2,-1
6	115	301	0	0	green-40-circle@7,2
6	116	307	0	1	red-20-circle@7,3
6	117	307	0	2	yellow-20-circle@6,3
6	118	307	0	2	take@6,3
6	119	312	0	1	take@7,3
6	120	312	0	3	red-40-triangle@4,3
6	121	312	0	3	take@4,3
6	122	318	0	0	red-0@4,3
6	123	324	0	1	brown-0@3,3
6	124	324	0	2	yellow-0@2,3
6	125	324	0	2	take@2,3
6	126	328	0	1	take@2,2
6	127	334	0	0	take@2,1
6	128	334	0	3	take@2,-1
6	129	334	0	2	take@2,0
6	130	334	0	3	red-30-square@3,-1
6	131	334	0	3	take@3,-1
6	132	334	0	2	take@3,0
6	133	341	0	1	take@3,1
6	134	347	0	0	red-10-square@5,3
6	135	353	0	1	yellow-40-cross@8,2
6	136	356	0	1	take@8,2
6	137	362	0	0	take@7,2
6	138	362	0	3	take@6,2
6	139	362	0	2	take@5,2
6	140	362	0	2	brown-30-circle@3,2
6	141	362	0	3	green-20-circle@4,0
6	142	366	0	0	green-10-circle@3,1
6	143	366	3	\N	\N
8	1	4	2	0	resigned
8	2	4	3	\N	cancelled
9	1	8	0	0	brown-30-cross@0,-1
7	1	184	2	0	timeout
7	2	184	3	\N	\N
9	2	146	0	1	yellow-40-square@1,2
9	3	149	0	1	take@1,2
9	4	155	0	2	blue-40-cross@2,0
9	5	161	0	0	blue-40-square@3,0
9	6	164	0	0	take@3,0
9	7	170	0	2	take@2,0
9	8	175	0	1	brown-20-circle@1,-1
9	9	179	0	2	yellow-20-triangle@3,1
9	10	185	0	0	green-40-square@2,3
9	11	190	0	1	red-20-triangle@3,2
9	12	192	0	1	take@3,1
10	1	4	1	1	["guest","k9x7LctafLAZ4kvQA4XN2PExjM3b4/kwDG2Z64Md4BU=",null]
10	2	8	4	1	\N
10	3	16	1	1	["another guest","gBgD7vmFtbz1EI7Ivntg+I/nn79M0bXgpxlIIHoT3wI=",null]
7	3	283	5	\N	477ca27c85d5aefaf47f6764b66daa5a
11	1	3	1	1	[null,"wMuN/cps/6XoHeXpBsQ7v3NjvhsuFwMvy1g/BL75j8o=",null]
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, rated) FROM stdin;
2	aa409679f8d89170d9e5069557a56ea3	played	m	Bo greedy	2 1	58d7911aec57a64c49649aab0f47a4da	1798905069958	\N
3	aa409679f8d89170d9e5069557a56ea3	played	m	greedy ada	1 2	be487aea824638311d2268fdc7e122b4	1798905070018	\N
1	\N	rated	blockers	Bo ada	2 1	a8cf953bbc61208c1bd5028eb4d428c0	1798905070084	1
4	aa409679f8d89170d9e5069557a56ea3	played	m	ada Bo	2 1	af3ad97f43e7031974fc82c37fcc3147	1798905070596	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed) FROM stdin;
2	58d7911aec57a64c49649aab0f47a4da	m	finished	1798905069186	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Bo",null,false,null,"Bo"],["greedy","greedy",false,null,"greedy"]],"deal":["yellow-40-cross green-30-cross blue-30-cross blue-10-circle red-10-circle brown-30-triangle red-40-cross green-30-square blue-20-circle red-30-cross yellow-20-square blue-40-square blue-10-triangle brown-40-cross blue-10-square brown-30-cross green-20-cross red-0 blue-10-cross red-20-cross yellow-10-square green-10-triangle brown-30-circle green-40-circle blue-20-cross green-20-square brown-20-square blue-20-square red-10-cross blue-40-triangle yellow-0 brown-10-square red-20-triangle brown-20-cross green-30-triangle red-20-circle blue-30-square yellow-20-circle green-40-triangle brown-10-circle green-0 green-30-circle yellow-20-cross blue-30-triangle brown-10-cross red-30-square red-40-triangle green-0 green-10-cross blue-0"],"salt":"c646ea3f2ba751f0c4502a30ce47b643","secret":"jG/cQ2qz8mbj2CnAtZddDhAk/UVMHPOCh9mvzmf7rFg=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"aa409679f8d89170d9e5069557a56ea3"}	{"seats":[{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null},{"name":"greedy","bot":"greedy","open":false,"player":"greedy","invited":null,"forfeit":null}],"points":[70,180],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
3	be487aea824638311d2268fdc7e122b4	m	finished	1798905069186	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["ada",null,false,null,"ada"]],"deal":["blue-40-triangle brown-40-circle brown-30-triangle brown-10-circle yellow-20-cross red-20-square yellow-30-cross blue-0 brown-40-triangle blue-10-square yellow-10-square green-40-circle brown-0 red-20-cross yellow-20-triangle brown-20-circle red-40-triangle blue-20-cross blue-20-square blue-10-triangle red-40-circle yellow-20-square brown-40-square green-40-square red-10-circle blue-10-circle red-30-triangle blue-20-circle brown-10-triangle green-20-circle brown-0 green-30-triangle red-10-square red-0 red-10-triangle yellow-30-circle green-10-circle green-20-square red-30-circle red-10-cross green-40-triangle brown-20-cross brown-30-square green-30-cross yellow-0 brown-10-square brown-10-cross blue-10-cross yellow-0 brown-30-cross"],"salt":"7d8fb1d8ab029994c516fafb81bbcff7","secret":"nvDQFRlmOC/GhJUiKXPzEZ4sf6iPnvoW5AHfW5Cchjg=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"aa409679f8d89170d9e5069557a56ea3"}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"player":"greedy","invited":null,"forfeit":null},{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null}],"points":[210,-40],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
1	a8cf953bbc61208c1bd5028eb4d428c0	blockers	finished	1798905068118	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["Bo",null,false,null,"Bo"],["ada",null,false,null,"ada"]],"deal":["7 club 8 H spade heart B triangle F sun star E diamond 4 joker 9 2 5 square 3 G D 1 moon I C 6 A","A diamond joker club 3 5 2 E heart moon square G sun 1 B I 6 7 9 4 H F 8 spade star triangle D C"],"salt":"2a1df3cd617415af11f9a6c12ef68fa9","secret":"e0RQT88sBNZeVxqpXzFMEi5paqYu3T40bEpcfw0hF/k=","preset":false,"clock":60.0,"public":true,"host":"-","source":"ladder"}	{"seats":[{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null},{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null}],"points":[22,19],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
4	af3ad97f43e7031974fc82c37fcc3147	m	finished	1798905070033	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["ada",null,false,null,"ada"],["Bo",null,false,null,"Bo"]],"deal":["brown-10-square brown-30-triangle red-20-triangle brown-40-circle red-20-square brown-30-cross yellow-30-triangle green-30-square yellow-20-triangle yellow-20-square red-30-triangle blue-10-circle blue-20-cross red-0 brown-20-square blue-30-square red-10-triangle green-10-cross green-10-circle brown-0 brown-0 yellow-40-square blue-40-triangle red-40-triangle red-30-circle yellow-30-cross yellow-10-triangle red-10-circle blue-0 green-30-cross green-20-square blue-10-square brown-40-square green-0 yellow-0 blue-40-cross brown-10-circle blue-30-circle yellow-40-triangle green-0 green-20-triangle green-30-circle brown-10-cross brown-40-cross blue-30-cross green-20-cross brown-20-cross green-40-square green-40-triangle red-20-cross"],"salt":"b09a2d73688ed880f300ac23f83378bf","secret":"IxJTKswDZUsYyDmLsvQIdpS9xnvzJo/l3BXCifIYiB4=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"aa409679f8d89170d9e5069557a56ea3"}	{"seats":[{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null},{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null}],"points":[140,180],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
5	8cad1c318b9fc1f8caf3ebf9ce260e47	blockers	finished	1798905070616	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"03GihxPq6DKv1uRjOKf0KM99fbssT8IumB5ESkLtFl8=",null],[null,"greedy",false,null,null]],"deal":["F diamond I triangle 5 1 4 square B heart 2 club 9 6 8 H 3 G star E moon spade 7 sun A D joker C","star 9 7 F 5 C sun 2 square 1 club 3 spade A I 8 diamond 6 4 E moon heart joker H triangle D B G","F E joker 2 1 A I sun B diamond D square 3 6 moon 4 H heart 5 7 8 triangle C G 9 spade star club","spade triangle C 9 A H 6 moon diamond D square joker 7 heart F 3 4 5 B G sun club 1 2 star I E 8"],"salt":"4665160e846ea0ef9986abcc1736eba3","secret":"s/m2Ewmk4s+uyybsOhOmU4C4c6XG2b1p8AmwDxARlFI=","preset":false,"clock":null,"public":true,"host":"J78DIjET2uHAPTM7LJEHVdAfyJDSKvepT9uoG32o4D4="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":"greedy","open":false,"player":null,"invited":null,"forfeit":null}],"points":[42,11],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
6	fcf5b617d44ebee8f71dfd90ac20c35c	m	finished	1798905070797	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"LWghNK6CYNGOPJqybQ36Na1nBzj/X5UFVt/UEXnbVhI=",null],[null,null,true,null,null],[null,null,false,"x3yM+OEVDnnGnCDutFnUXnL7EljuAr9Bwd5lkqaA+IM=",null],[null,"random",false,null,null]],"deal":["green-30-triangle blue-30-circle blue-20-triangle blue-10-cross red-10-triangle blue-20-cross red-10-circle brown-40-triangle red-30-triangle green-20-cross brown-0 yellow-20-square yellow-20-circle red-40-cross yellow-10-cross brown-10-circle brown-20-cross yellow-0 blue-20-square blue-40-circle yellow-40-circle yellow-10-circle blue-0 brown-10-square red-20-cross red-30-circle green-20-square red-40-circle yellow-40-cross brown-30-triangle red-20-circle yellow-40-triangle brown-40-circle yellow-30-triangle red-10-square blue-10-square blue-40-cross green-0 green-30-circle brown-30-cross red-40-square red-0 green-0 yellow-30-circle yellow-20-triangle green-10-square red-20-triangle blue-30-cross red-40-triangle green-30-square blue-30-triangle brown-30-circle blue-20-circle brown-10-triangle yellow-30-cross blue-0 blue-30-square green-40-circle yellow-40-square brown-30-square yellow-10-triangle green-10-circle brown-0 brown-40-square red-30-square yellow-30-square blue-40-triangle yellow-0 green-20-circle green-40-cross"],"salt":"291c74701a22f45964c263258ee1bd06","secret":"ZKgb+uOj3VXVmNZ3DygV4S/Xf+pY26MB7tyL6g8Ogfs=","preset":false,"clock":null,"public":false,"host":"Wo9Tm881Y8NEQOe0tO6fYY2s6EamfEI6K32sQXvltNI="}	\N	\N
8	9972cfb565270bb8c9f5ad38bf6dd5b9	m	finished	1798905071221	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"iQcm6kKRJNBt6oRCxiK5P75g+aDtFRwuBmgim3rFzUM=",null],[null,null,true,null,null]],"deal":["brown-40-circle yellow-20-circle blue-20-circle yellow-20-cross red-20-cross brown-10-circle blue-40-cross blue-30-square blue-40-circle yellow-10-cross green-40-circle brown-40-triangle red-30-triangle green-0 yellow-40-circle yellow-40-cross yellow-10-circle brown-10-square red-10-square blue-30-cross brown-20-cross yellow-20-square red-30-circle blue-10-cross green-10-square green-30-cross red-40-circle yellow-20-triangle green-10-cross brown-0 red-20-circle yellow-0 blue-20-cross red-0 red-40-square red-0 green-20-triangle brown-0 yellow-30-triangle blue-20-triangle green-0 red-10-cross yellow-40-triangle green-40-square green-40-cross brown-40-cross blue-10-triangle red-40-triangle brown-20-square blue-0"],"salt":"01081929855ac9055490bfcfefdf485b","secret":"GTnVe9qC4wLHckQxIP1vWWtEpfcVEMUCvGVFwU3lI7Y=","preset":false,"clock":null,"public":true,"host":"BJyf+xnd36LmGOwsD6U/AW4PVU2QQj64j/OAiqSeLHE=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":"resigned"},{"name":null,"bot":null,"open":true,"player":null,"invited":null,"forfeit":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled"}	\N
9	225e8b4a5acd229625d2f33d1c097e95	m	playing	1798905071230	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"AHsQQyGgoDSRkBH0QIKZI6oEBpVBEsxbqf3wLUBm0uc=",null],[null,"search",false,null,null],[null,null,false,"1qKIsTRfPhhfCRR/rfdJ1UUta2CjYvBY7CBRGu9dBy0=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"f748ade2691c5e95f61bca1e231bcd51","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"ugVzer0dqfQA3B5xFcmDxUkxtdeXD4U7jnBwsLZXQfk="}	{"seats":[{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":"search","open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":null}]}	1
7	f1ef376006a088c0667e3bc6637d19da	blockers	finished	1798905071167	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"wMuN/cps/6XoHeXpBsQ7v3NjvhsuFwMvy1g/BL75j8o=",null],[null,null,false,"EyN/TArLs5STBdmig41kPJ0tj9eTH1F9ULWExer0IO0=",null]],"deal":["D square 3 1 H B G sun 8 I 7 9 spade heart club moon A triangle joker star 5 2 C F 4 E diamond 6","I 5 9 joker C G moon 7 8 3 diamond D E spade sun H triangle 4 6 1 F club heart star square A 2 B"],"salt":"2ee2ceb1aa07f261d992e9d07d3c1be3","secret":"AYd3LWEJajw+DTzX6ESOZ6q4g0F7iuETU30APArLBWs=","preset":false,"clock":0.01,"public":false,"host":"AbVqv3/SbUJySbZjw5TPeL8bKAvgJJH9xBQBm8l8uS8="}	\N	\N
10	472729bc0c9f5be7ae52e3c1f264ae6d	blockers	waiting	1798905071426	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"JjqVGzKRcBBTXpZp29I67M0w3BZwiPiZWNhkudkFVnA=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["club B joker A diamond square triangle D moon 4 9 F G spade H I heart star 1 3 6 E 8 sun 2 5 7 C","I 9 5 7 8 heart square A diamond sun club H G star C 1 E 6 4 spade moon F 2 triangle joker B D 3","square 8 club F C moon heart star 5 spade 6 2 1 I 3 triangle E diamond 9 A G H sun joker 7 D B 4"],"salt":"d7c094847a35d37982ddbb2d7a4e75b8","secret":"OfRGxZTLQt3M73947ciBOxXR68TifssS6MolP0cYyHw=","preset":false,"clock":null,"public":false,"host":"5sL/rf3ldUenXYylgLIgjZnTZi+YYIi2NyfVZNCk/1Q="}	\N	\N
11	477ca27c85d5aefaf47f6764b66daa5a	blockers	waiting	1798905071449	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"EyN/TArLs5STBdmig41kPJ0tj9eTH1F9ULWExer0IO0=",null],[null,null,true,"wMuN/cps/6XoHeXpBsQ7v3NjvhsuFwMvy1g/BL75j8o=",null]],"deal":["A F triangle joker 6 B 9 8 7 I 4 5 C star D E 1 club square H spade 3 sun G heart diamond moon 2","star diamond square B D moon 7 C F 1 A club triangle 3 H 9 2 joker E 8 I spade 6 heart 4 5 G sun"],"salt":"ab5c614a303b402e45d74c7b8aac70e5","secret":"/5nFnih4KBuN/r0uyKnoqdv5BEN0SVu028rOTkTXHSc=","preset":false,"clock":0.01,"public":false,"host":"AbVqv3/SbUJySbZjw5TPeL8bKAvgJJH9xBQBm8l8uS8=","seconds_to_join":3600}	\N	\N
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (name, lower_name, key_hash, created_at, address_hash, disabled, notices) FROM stdin;
expert	expert	\N	1798905067837	\N	f	0
search	search	\N	1798905067837	\N	f	0
greedy	greedy	\N	1798905067837	\N	f	0
random	random	\N	1798905067837	\N	f	0
Bo	bo	cfHkVGuLcFKXtjUyz/+V1vh044reZ38nm8bZjkJpSFo=	1798905067992	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	100
ada	ada	dM6PA4l8JEOIYUfmfsJEcgYPeyakZ2DdIW2RwUjGSZ4=	1798905067876	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	110
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id) FROM stdin;
Bo	blockers	2	1	1083.2195508607924	329.9974646854805	1798905070084	a8cf953bbc61208c1bd5028eb4d428c0
ada	blockers	2	1	1316.7804491392076	329.9974646854805	1798905070084	a8cf953bbc61208c1bd5028eb4d428c0
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious) FROM stdin;
random	blockers	2	400	0	0		400000
random	blockers	3	400	0	0		400000
random	blockers	4	400	0	0		400000
random	blockers	5	400	0	0		400000
random	m	2	400	0	0		400000
random	m	3	400	0	0		400000
random	m	4	400	0	0		400000
random	m	5	400	0	0		400000
random	m	6	400	0	0		400000
greedy	blockers	2	1200	0	0		1200000
greedy	blockers	3	1200	0	0		1200000
greedy	blockers	4	1200	0	0		1200000
greedy	blockers	5	1200	0	0		1200000
greedy	m	2	1200	0	0		1200000
greedy	m	3	1200	0	0		1200000
greedy	m	4	1200	0	0		1200000
greedy	m	5	1200	0	0		1200000
greedy	m	6	1200	0	0		1200000
search	blockers	2	1705	0	0		1705000
search	blockers	3	1445	0	0		1445000
search	blockers	4	1445	0	0		1445000
search	blockers	5	1445	0	0		1445000
search	m	2	1485	0	0		1485000
search	m	3	1315	0	0		1315000
search	m	4	1315	0	0		1315000
search	m	5	1315	0	0		1315000
search	m	6	1315	0	0		1315000
expert	blockers	2	1875	0	0		1875000
expert	blockers	3	1515	0	0		1515000
expert	blockers	4	1515	0	0		1515000
expert	blockers	5	1515	0	0		1515000
expert	m	2	1535	0	0		1535000
expert	m	3	1345	0	0		1345000
expert	m	4	1345	0	0		1345000
expert	m	5	1345	0	0		1345000
expert	m	6	1345	0	0		1345000
Bo	blockers	2	1083.2195508607924	329.9974646854805	1	ada	423225
ada	blockers	2	1316.7804491392076	329.9974646854805	1	Bo	656786
\.


--
-- Data for Name: revocations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revocations (count) FROM stdin;
0
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, player, status, public, inviter, notice) FROM stdin;
2	Bo	finished	1	\N	61
2	greedy	finished	1	\N	\N
3	greedy	finished	1	\N	\N
3	ada	finished	1	\N	67
1	Bo	finished	1	\N	67
1	ada	finished	1	\N	73
4	ada	finished	1	\N	110
4	Bo	finished	1	\N	100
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
0002
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (key, id, organiser, status, created_at, games_planned, terms) FROM stdin;
1	aa409679f8d89170d9e5069557a56ea3	ada	finished	1798905068009	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "seconds_per_move": 60, "bots": ["greedy"], "invited": null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1798905071452	\N	1798908671449	\N	\N
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, vouched_until) FROM stdin;
3648898532354650366	1798905071335
\.


--
-- Name: fixtures_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fixtures_key_seq', 4, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 11, true);


--
-- Name: tournaments_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_key_seq', 1, true);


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
-- Name: fixtures fixtures_rated_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_rated_key UNIQUE (rated);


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
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: entries_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_player ON public.entries USING btree (player);


--
-- Name: fixtures_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fixtures_by_state ON public.fixtures USING btree (tournament, state, key);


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

\unrestrict MZ9dhdP5FjaGgUYfBVwcL5fuwIkqxFUkaU5F1WSKuWbjGTLS7pMbKhFMlUlEHQp

