--
-- PostgreSQL database dump
--

\restrict Ofc2vgkgqqWg0CV8GpWuTclQvfYrdtkAUcqmWHvraVNdwKpbuLsUbUem8DX0l2i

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
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, state, missed, games, forfeits, parts_won, squares) FROM stdin;
7df1c244322ec41d2a19ed052a4a1e16	greedy	entered	0	2	0	1441440	1038874636800
7df1c244322ec41d2a19ed052a4a1e16	Bo	entered	0	2	0	0	0
7df1c244322ec41d2a19ed052a4a1e16	ada	entered	0	2	0	720720	519437318400
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text, charged) FROM stdin;
1	1	1461	0	0	heart@D2	1461
3	1	0	0	0	blue-30-cross@2,0	0
3	2	0	0	0	take@2,0	0
1	2	1476	0	1	B@B7	15
3	3	21	0	1	take@2,2	21
3	4	21	0	0	take@2,1	0
2	1	31	0	0	green-30-cross@-1,0	31
1	3	1494	0	0	5@I5	18
2	2	40	0	0	take@-1,0	9
2	3	40	0	1	take@0,0	0
3	5	47	0	1	brown-40-circle@1,2	26
3	6	47	0	0	blue-40-circle@-1,0	0
3	7	47	0	0	take@-1,0	0
1	4	1514	0	1	E@E6	20
3	8	59	0	1	take@0,0	12
3	9	59	0	0	take@1,0	0
2	4	61	0	0	take@1,0	21
2	5	61	0	1	yellow-40-circle@2,0	0
2	6	61	0	1	take@2,0	0
1	5	1526	0	0	E@E8	12
2	7	72	0	0	take@2,2	10
2	8	72	0	1	take@2,1	0
3	10	72	0	1	red-20-circle@1,3	13
3	11	72	0	0	red-30-circle@1,4	0
3	12	72	0	0	take@1,4	0
1	6	1539	0	1	A@A6	13
3	13	80	0	1	take@1,3	8
3	14	80	0	0	take@1,2	0
2	9	85	0	0	yellow-0@1,2	13
2	10	85	0	1	yellow-20-cross@1,3	0
1	7	1546	0	0	1@F1	7
2	11	94	0	0	brown-20-circle@2,3	9
2	12	94	0	1	green-20-circle@3,3	0
2	13	94	0	1	take@3,3	0
3	15	95	0	1	yellow-30-cross@1,0	15
3	16	95	0	0	brown-20-triangle@2,1	0
3	17	95	0	0	take@2,1	0
1	8	1560	0	1	square@I5	14
3	18	106	0	1	take@1,1	11
2	14	108	0	0	take@2,3	14
2	15	108	0	1	take@1,3	0
1	9	1573	0	0	7@C7	13
2	16	119	0	0	yellow-20-triangle@1,3	11
2	17	119	0	1	green-20-square@1,4	0
3	19	121	0	1	green-30-square@1,1	15
3	20	121	0	0	blue-10-cross@1,-1	0
1	10	1586	0	1	G@G9	13
2	18	133	0	0	brown-10-square@1,5	14
3	21	136	0	1	blue-20-cross@2,0	14
3	22	136	0	0	blue-40-cross@2,-1	0
3	23	136	0	0	mark:column	0
3	24	136	0	0	take@2,-1	0
2	19	142	0	0	take@1,5	9
2	20	142	0	1	take@1,1	0
1	11	1609	0	0	A@A3	23
2	21	150	0	0	take@1,4	8
2	22	150	0	1	take@1,3	0
2	23	150	0	1	yellow-20-square@1,1	0
3	25	155	0	1	take@2,0	19
1	12	1617	0	1	7@F7	8
2	24	162	0	0	yellow-30-square@2,2	12
2	25	162	0	1	yellow-40-square@2,1	0
2	26	162	0	1	mark:column	0
2	27	162	0	1	take@2,1	0
3	26	165	0	1	yellow-10-cross@1,-2	10
1	13	1629	0	0	3@F3	12
2	28	171	0	0	take@2,2	9
3	27	177	0	1	take@1,-2	11
3	28	177	0	0	take@1,-1	0
1	14	1639	0	1	triangle@G8	10
2	29	184	0	0	blue-0@1,3	13
2	30	184	0	1	yellow-20-circle@1,0	0
2	31	184	0	1	take@1,0	0
3	29	185	0	1	take@1,0	8
3	30	185	0	0	red-20-square@1,2	0
2	32	191	0	0	take@1,3	7
2	33	191	0	1	take@1,1	0
1	15	1652	0	0	C@C8	13
2	34	199	0	0	discard:blue-30-circle	8
2	35	199	0	1	discard:brown-40-triangle	0
3	31	201	0	1	blue-10-square@0,2	16
3	32	201	0	0	green-10-square@0,1	0
3	33	201	0	0	mark:column	0
3	34	201	0	0	take@0,2	0
1	16	1665	0	1	C@C7	13
3	35	212	0	1	take@0,1	10
2	36	213	0	0	brown-0@2,2	14
2	37	213	0	1	discard:green-30-triangle	0
1	17	1679	0	0	star@A7	14
2	38	225	0	0	brown-30-cross@3,2	11
2	39	225	0	1	blue-30-triangle@4,2	0
3	36	225	0	1	yellow-30-triangle@1,0	13
3	37	225	0	0	yellow-20-circle@1,3	0
1	18	1691	0	1	9@A9	12
2	40	235	0	0	green-40-triangle@5,2	10
3	38	238	0	1	yellow-40-cross@1,4	13
2	41	243	0	0	take@5,2	8
2	42	243	0	1	take@4,2	0
1	19	1704	0	0	triangle@H8	13
2	43	253	0	0	take@3,2	9
2	44	253	0	1	take@2,2	0
5	3	12	0	0	red-1@B1	\N
2	45	253	0	1	yellow-40-cross@0,2	0
3	39	255	0	1	take@1,4	17
3	40	255	0	0	take@1,3	0
1	20	1719	0	1	2@E2	15
3	41	265	0	1	take@1,2	9
3	42	265	0	0	take@1,0	0
3	43	265	0	0	brown-10-square@0,1	0
2	46	266	0	0	blue-40-circle@-1,2	13
2	47	266	0	1	blue-40-square@-2,2	0
2	48	266	0	1	take@-2,2	0
1	21	1731	0	0	square@G4	12
2	49	277	0	0	take@-1,2	11
2	50	277	0	1	take@0,2	0
3	44	277	0	1	brown-30-circle@1,0	12
3	45	277	0	0	brown-40-square@0,0	0
3	46	277	0	0	take@0,0	0
1	22	1743	0	1	sun@C1	12
3	47	287	0	1	take@0,1	10
2	51	289	0	0	discard:brown-10-triangle	12
2	52	289	0	1	discard:red-40-triangle	0
1	23	1756	0	0	9@D9	13
2	53	298	0	0	yellow-10-square@1,3	9
2	54	298	0	1	red-10-cross@1,4	0
3	48	301	0	1	green-30-triangle@2,1	14
1	24	1766	0	1	I@I2	10
3	49	311	0	1	take@2,1	9
3	50	311	0	0	take@1,1	0
3	51	311	0	0	yellow-30-circle@1,-1	0
3	52	311	0	0	take@1,0	0
2	55	312	0	0	blue-10-square@0,4	14
2	56	312	0	1	brown-10-cross@1,5	0
2	57	312	0	1	take@1,2	0
1	25	1777	0	0	4@A4	11
2	58	323	0	0	take@1,3	11
2	59	323	0	1	take@1,5	0
3	53	325	0	1	yellow-40-square@1,-2	14
3	54	325	0	0	yellow-10-circle@1,-3	0
1	26	1790	0	1	4@E4	13
2	60	337	0	0	take@1,4	14
3	55	338	0	1	red-10-cross@1,-4	13
3	56	338	0	0	yellow-20-triangle@2,-1	0
2	61	345	0	0	yellow-10-cross@0,5	8
2	62	345	0	1	red-30-cross@0,6	0
1	27	1808	0	0	sun@A2	18
3	57	409	0	1	brown-10-cross@0,-3	71
3	58	409	0	0	blue-20-circle@1,0	0
3	59	409	0	0	take@1,0	0
2	63	412	0	0	red-10-square@0,3	67
3	60	417	0	1	take@1,-4	8
1	28	1877	0	1	8@D8	69
3	61	423	0	1	brown-10-triangle@2,0	6
3	62	423	0	0	yellow-0@2,-2	0
2	64	427	0	0	take@0,6	15
2	65	427	0	1	take@0,5	0
1	29	1890	0	0	D@D3	13
2	66	436	0	0	take@0,3	8
2	67	436	0	1	blue-20-circle@-1,4	0
3	63	438	0	1	green-10-cross@2,1	15
3	64	438	0	0	green-40-cross@0,-2	0
1	30	1903	0	1	1@G1	13
3	65	448	0	1	green-20-circle@3,1	10
3	66	448	0	0	blue-20-triangle@3,0	0
2	68	450	0	0	green-10-cross@0,5	14
2	69	450	0	1	blue-20-triangle@-2,4	0
2	70	450	0	1	take@-2,4	0
1	31	1915	0	0	8@B8	12
2	71	460	0	0	take@-1,4	10
2	72	460	0	1	take@0,4	0
3	67	462	0	1	red-10-square@0,-4	14
3	68	462	0	0	blue-40-triangle@3,-1	0
3	69	462	0	0	take@3,-1	0
1	32	1927	0	1	heart@E1	12
3	70	475	0	1	take@3,0	12
3	71	475	0	0	take@3,1	0
2	73	477	0	0	blue-10-cross@0,6	17
1	33	1942	0	0	spade@F5	15
2	74	485	0	0	take@0,6	8
2	75	485	0	1	green-20-triangle@-1,5	0
3	72	488	0	1	red-40-triangle@3,-1	13
3	73	488	0	0	green-10-circle@0,-1	0
1	34	1952	0	1	H@H9	10
3	74	498	0	1	green-10-triangle@3,1	9
2	76	500	0	0	yellow-30-cross@1,5	15
2	77	500	0	1	yellow-0@2,5	0
1	35	1964	0	0	G@G5	12
3	75	510	0	1	take@3,1	12
3	76	510	0	0	take@2,1	0
3	77	510	0	0	yellow-40-circle@3,-2	0
2	78	511	0	0	brown-20-square@-1,6	11
2	79	511	0	1	green-10-square@0,6	0
2	80	511	0	1	take@0,6	0
1	36	1975	0	1	star@B9	11
3	78	516	0	1	yellow-30-square@4,-2	6
2	81	521	0	0	red-20-triangle@-1,4	10
1	37	1985	0	0	I@I5	10
2	82	531	0	0	take@-1,4	10
2	83	531	0	1	take@-1,6	0
3	79	533	0	1	take@4,-2	17
3	80	533	0	0	take@2,-2	0
1	38	1997	0	1	6@G6	12
2	84	542	0	0	take@-1,5	11
2	85	542	0	1	discard:brown-40-circle	0
3	81	543	0	1	take@1,-2	10
3	82	543	0	0	take@3,-2	0
3	83	543	0	0	brown-0@2,1	0
1	39	2008	0	0	6@A6	11
2	86	549	0	0	brown-40-cross@1,4	7
2	87	549	3	\N	\N	\N
3	84	557	0	1	blue-20-square@2,-2	14
3	85	557	0	0	red-40-square@-1,-2	0
3	86	557	3	\N	\N	\N
1	40	2028	0	1	diamond@H3	20
1	41	2041	0	0	F@F2	13
1	42	2051	0	1	5@A5	10
4	1	15	0	0	blue-40-triangle@2,3	15
4	2	22	0	1	blue-10-triangle@0,-1	7
1	43	2065	0	0	H@H7	13
1	44	2072	0	1	D@D5	7
4	3	34	0	0	yellow-10-triangle@-1,-1	12
1	45	2088	0	0	B@B5	16
4	4	51	0	0	take@-1,-1	17
1	46	2095	0	1	joker@F3	7
1	47	2103	0	0	club@F9	7
4	5	64	0	1	take@0,-1	13
1	48	2114	0	1	F@F6	11
1	49	2114	3	\N	\N	\N
4	6	80	0	1	blue-40-cross@3,2	16
4	7	92	0	0	yellow-10-square@-1,0	12
4	8	104	0	0	take@-1,0	12
4	9	112	0	1	take@0,0	8
4	10	117	0	0	take@1,0	5
4	11	121	0	1	blue-20-triangle@1,3	4
4	12	127	0	1	take@1,3	6
4	13	131	0	0	take@2,3	4
4	14	136	0	0	red-20-circle@0,1	5
4	15	141	0	1	blue-0@4,2	5
4	16	145	0	0	green-20-triangle@2,0	4
4	17	150	0	1	brown-10-triangle@2,-1	5
4	18	154	0	0	yellow-20-triangle@2,-2	4
4	19	161	0	0	take@2,-2	7
4	20	166	0	1	take@2,-1	5
4	21	171	0	0	take@2,0	5
4	22	175	0	1	yellow-40-cross@1,2	4
4	23	179	0	0	red-0@4,3	4
4	24	185	0	1	green-10-triangle@2,0	6
4	25	191	0	0	green-0@5,2	6
4	26	197	0	0	take@5,2	6
4	27	203	0	1	take@1,2	6
4	28	209	0	1	blue-30-triangle@2,-1	6
4	29	214	0	0	yellow-0@5,2	4
4	30	219	0	1	green-10-cross@3,0	5
4	31	225	0	1	take@3,0	6
4	32	230	0	0	red-10-square@1,2	4
4	33	235	0	0	take@5,2	5
4	34	241	0	1	take@1,2	6
4	35	247	0	1	green-40-circle@3,0	6
4	36	252	0	0	blue-40-circle@3,1	5
4	37	259	0	0	take@3,1	7
4	38	264	0	1	take@3,0	4
4	39	269	0	1	brown-30-square@2,3	5
4	40	274	0	1	take@2,-1	5
4	41	279	0	0	take@2,3	5
4	42	284	0	1	take@2,0	5
4	43	288	0	0	green-10-circle@-1,1	4
4	44	292	0	1	red-20-square@0,0	4
4	45	297	0	1	take@0,0	4
4	46	302	0	0	red-30-triangle@1,0	5
4	47	307	0	0	take@1,0	5
4	48	313	0	1	brown-0@4,1	5
4	49	318	0	0	green-20-cross@0,2	5
4	50	324	0	1	green-30-square@1,0	6
4	51	328	0	0	green-20-circle@-1,2	4
4	52	333	0	0	mark:column	5
4	53	340	0	0	take@-1,2	6
4	54	346	0	1	take@-1,1	6
4	55	351	0	1	blue-10-cross@0,3	5
4	56	357	0	0	green-40-cross@2,3	6
4	57	362	0	1	brown-20-cross@-1,1	5
4	58	367	0	0	blue-40-square@1,-1	5
4	59	372	0	1	red-40-cross@-1,2	5
4	60	376	0	0	brown-40-square@2,0	4
4	61	380	0	1	yellow-30-cross@2,4	4
4	62	386	0	1	take@2,0	6
4	63	392	0	0	take@2,4	6
4	64	398	0	1	take@2,3	6
4	65	404	0	0	brown-20-square@2,3	6
4	66	410	0	1	blue-20-circle@2,4	6
4	67	416	0	0	blue-20-cross@-1,3	6
4	68	422	0	0	take@-1,3	6
4	69	427	0	1	take@0,3	5
4	70	432	0	1	yellow-30-triangle@2,0	5
4	71	436	0	1	take@2,4	4
4	72	441	0	0	take@2,3	5
4	73	445	0	1	take@2,0	4
4	74	449	0	0	red-0@2,3	4
4	75	454	0	1	yellow-30-square@1,-2	5
4	76	459	0	0	green-30-circle@0,-2	5
4	77	465	0	1	brown-10-square@-1,0	6
4	78	471	0	0	brown-40-cross@4,0	6
4	79	471	3	\N	\N	\N
5	1	8	0	0	red-3@I3	\N
5	2	8	0	1	yellow-3@E3	\N
5	4	12	0	1	yellow-E@E2	\N
5	5	15	0	0	red-joker@B3	\N
5	6	15	0	1	yellow-1@E1	\N
5	7	18	0	0	red-square@I5	\N
5	8	18	0	1	yellow-5@E5	\N
5	9	21	0	0	blue-G@G6	\N
5	10	21	0	1	yellow-7@E7	\N
5	11	24	0	0	blue-D@D4	\N
5	12	24	0	1	yellow-spade@E6	\N
5	13	27	0	0	blue-diamond@G2	\N
5	14	27	0	1	yellow-club@E8	\N
5	15	30	0	0	red-G@G9	\N
5	16	30	0	1	yellow-9@E9	\N
5	17	33	0	0	blue-C@C3	\N
5	18	33	0	1	yellow-heart@F3	\N
5	19	36	0	0	blue-star@A8	\N
5	20	36	0	1	yellow-diamond@G3	\N
5	21	39	0	0	blue-9@I9	\N
5	22	39	0	1	yellow-H@H3	\N
5	23	41	0	0	blue-joker@B2	\N
5	24	41	0	1	yellow-8@D8	\N
5	25	44	0	0	red-club@E9	\N
5	26	44	0	1	yellow-square@H4	\N
5	27	46	0	0	blue-club@D7	\N
5	28	46	0	1	yellow-I@I4	\N
5	29	48	0	0	red-4@E4	\N
5	30	48	0	1	yellow-2@H2	\N
5	31	51	0	0	blue-I@I8	\N
5	32	51	0	1	green-H@H7	\N
5	33	54	0	0	red-C@C8	\N
5	34	54	0	1	green-joker@H6	\N
5	35	56	0	0	blue-2@A2	\N
5	36	56	0	1	yellow-moon@C6	\N
5	37	59	0	0	blue-spade@E5	\N
5	38	59	0	1	yellow-D@D6	\N
5	39	62	0	0	red-star@C9	\N
5	40	62	0	1	yellow-B@B6	\N
5	41	65	0	0	blue-H@H9	\N
5	42	65	0	1	yellow-A@A6	\N
5	43	67	0	0	blue-heart@D2	\N
5	44	67	0	1	yellow-G@G4	\N
5	45	70	0	0	blue-4@B4	\N
5	46	70	0	1	yellow-6@F6	\N
5	47	73	0	0	red-spade@D5	\N
5	48	73	0	1	yellow-4@F4	\N
5	49	75	0	0	red-7@I7	\N
5	50	75	0	1	yellow-joker@F5	\N
5	51	78	0	0	red-2@H2	\N
5	52	78	0	1	yellow-F@F8	\N
5	53	80	0	0	red-B@B5	\N
5	54	80	0	1	green-4@A4	\N
5	55	82	0	0	blue-sun@A3	\N
5	56	82	0	1	green-G@G7	\N
5	57	85	0	0	red-heart@F1	\N
5	58	85	0	1	green-A@A5	\N
5	59	87	0	0	blue-square@G5	\N
5	60	87	0	1	green-B@B7	\N
5	61	89	0	0	blue-1@C1	\N
5	62	89	0	1	green-C@C7	\N
5	63	92	0	0	red-F@F8	\N
5	64	92	0	1	green-star@B8	\N
5	65	94	0	0	red-9@F9	\N
5	66	94	0	1	green-9@B9	\N
5	67	97	0	0	blue-7@F7	\N
5	68	97	0	1	green-square@I6	\N
5	69	99	0	0	blue-E@E1	\N
5	70	99	0	1	green-1@I1	\N
5	71	101	0	0	red-A@A4	\N
5	72	101	0	1	green-diamond@H1	\N
5	73	103	0	0	blue-8@G8	\N
5	74	103	0	1	green-7@A7	\N
5	75	106	0	0	red-6@I6	\N
5	76	106	0	1	green-triangle@H8	\N
5	77	108	0	0	blue-A@A7	\N
5	78	108	0	1	green-6@G6	\N
5	79	111	0	0	blue-B@B9	\N
5	80	111	0	1	green-5@H5	\N
5	81	113	0	0	red-diamond@H3	\N
5	82	113	0	1	green-club@D9	\N
5	83	116	0	0	red-H@H5	\N
5	84	116	0	1	green-3@D3	\N
5	85	118	0	0	red-I@I2	\N
5	86	118	0	1	green-D@D2	\N
5	87	120	0	0	blue-6@G6	\N
5	88	120	0	1	green-sun@C2	\N
5	89	122	0	0	red-D@D1	\N
5	90	122	0	1	green-I@I7	\N
5	91	125	0	0	red-triangle@G7	\N
5	92	125	0	1	green-E@E9	\N
5	93	127	0	0	blue-moon@C5	\N
5	94	127	0	1	green-spade@D4	\N
5	95	129	0	0	red-E@E2	\N
5	96	129	0	1	green-moon@C4	\N
5	97	129	3	\N	\N	\N
6	1	3	1	1	["\\u0636\\u064a\\u0641","yvI7PIw9wBQFTOfJtVgQQj4Lg2OK2a7JcgZ8c11aTBw=",null]	\N
6	2	9	0	0	exchange:red-30-square	\N
6	3	12	0	1	blue-30-triangle@-1,0	\N
6	4	15	0	1	take@-1,0	\N
6	5	18	0	0	take@0,0	\N
6	6	18	0	3	take@1,0	\N
6	7	22	0	2	yellow-20-circle@2,0	\N
6	8	22	0	3	brown-40-triangle@0,1	\N
6	9	25	2	2	resigned	\N
6	10	30	0	0	yellow-40-circle@-1,1	\N
6	11	35	0	1	exchange:yellow-30-triangle	\N
6	12	35	0	2	green-40-square@1,2	\N
6	13	35	0	2	take@1,2	\N
6	14	35	0	3	red-40-cross@0,0	\N
6	15	39	0	0	exchange:brown-40-square	\N
6	16	42	0	1	red-10-triangle@0,2	\N
6	17	42	0	2	brown-40-circle@1,0	\N
6	18	42	0	3	red-30-circle@2,-1	\N
6	19	46	0	0	yellow-10-circle@3,-1	\N
6	20	50	0	1	brown-30-cross@3,1	\N
6	21	52	0	1	take@3,1	\N
6	22	55	0	0	take@1,1	\N
6	23	55	0	3	take@-1,1	\N
6	24	55	0	2	green-20-circle@3,0	\N
6	25	55	0	2	take@3,0	\N
6	26	55	0	3	brown-10-cross@-1,1	\N
6	27	58	0	0	blue-10-square@-1,2	\N
6	28	61	0	1	green-10-triangle@0,3	\N
6	29	63	0	1	take@0,3	\N
6	30	67	0	0	take@0,2	\N
6	31	67	0	2	green-20-square@1,2	\N
6	32	67	0	2	take@1,2	\N
6	33	71	0	1	take@2,2	\N
6	34	71	0	3	green-30-square@-2,2	\N
6	35	75	0	0	yellow-10-cross@3,0	\N
6	36	77	0	0	take@3,-1	\N
6	37	77	0	3	take@3,0	\N
6	38	82	0	1	blue-20-cross@-1,0	\N
6	39	82	0	2	blue-30-cross@-2,1	\N
6	40	82	0	3	green-40-triangle@0,-1	\N
6	41	87	0	0	blue-30-square@3,1	\N
6	42	89	0	0	take@3,1	\N
6	43	89	0	3	take@2,1	\N
6	44	94	0	1	blue-10-circle@-1,3	\N
6	45	97	0	1	take@-1,0	\N
6	46	100	0	0	take@-1,3	\N
6	47	100	0	3	take@-1,2	\N
6	48	100	0	2	red-40-triangle@1,-1	\N
6	49	100	0	2	take@0,-1	\N
6	50	104	0	1	take@1,-1	\N
6	51	108	0	0	take@2,-1	\N
6	52	108	0	3	exchange:yellow-20-square	\N
6	53	110	0	0	red-40-circle@3,0	\N
6	54	114	0	1	green-40-circle@2,1	\N
6	55	114	0	2	brown-0@0,2	\N
6	56	114	0	3	red-20-square@-2,3	\N
6	57	118	0	0	green-30-cross@-1,0	\N
6	58	120	0	0	take@-1,0	\N
6	59	120	0	3	take@3,0	\N
6	60	124	0	1	brown-40-cross@1,2	\N
6	61	124	0	2	green-30-circle@3,1	\N
6	62	124	0	2	take@3,1	\N
6	63	127	0	1	take@2,1	\N
6	64	127	0	3	red-20-circle@1,-1	\N
6	65	130	0	0	brown-20-cross@1,3	\N
6	66	133	0	0	take@1,3	\N
6	67	133	0	3	take@1,2	\N
6	68	136	0	1	red-20-cross@0,-1	\N
6	69	139	0	1	mark:column	\N
6	70	141	0	1	take@0,2	\N
6	71	146	0	0	take@0,-1	\N
6	72	146	0	2	green-20-triangle@2,-1	\N
6	73	146	0	3	red-20-triangle@-1,3	\N
6	74	146	0	3	take@-1,3	\N
6	75	146	0	2	take@-2,3	\N
6	76	148	0	0	blue-30-circle@-3,1	\N
6	77	151	0	0	take@-3,1	\N
6	78	155	0	1	green-20-cross@1,-2	\N
6	79	155	0	2	yellow-40-triangle@1,1	\N
6	80	155	0	2	take@1,1	\N
6	81	155	0	3	brown-20-circle@1,1	\N
6	82	155	0	3	take@1,1	\N
6	83	155	0	2	take@1,-2	\N
6	84	157	0	1	take@1,-1	\N
6	85	161	0	0	exchange:yellow-20-triangle	\N
6	86	165	0	1	red-10-cross@-3,1	\N
6	87	165	0	2	blue-40-triangle@1,-1	\N
6	88	165	0	3	exchange:blue-0	\N
6	89	169	0	0	green-40-cross@-1,2	\N
6	90	172	0	1	yellow-0@2,1	\N
6	91	172	0	2	brown-10-square@-3,2	\N
6	92	172	0	3	yellow-40-cross@-2,0	\N
6	93	176	0	0	exchange:blue-20-circle	\N
6	94	180	0	1	yellow-10-square@-3,3	\N
6	95	182	0	1	take@-3,1	\N
6	96	186	0	0	take@-3,3	\N
6	97	186	0	3	take@-3,2	\N
6	98	186	0	2	blue-0@2,2	\N
6	99	186	0	3	blue-10-cross@-1,0	\N
6	100	186	0	3	mark:row	\N
6	101	186	0	3	take@-1,0	\N
6	102	186	0	2	take@-2,0	\N
6	103	188	0	0	yellow-20-square@3,1	\N
6	104	192	0	1	yellow-0@1,2	\N
6	105	192	0	2	blue-0@2,3	\N
6	106	192	0	2	take@2,-1	\N
6	107	194	0	1	take@2,3	\N
6	108	194	0	3	brown-40-square@1,-2	\N
6	109	198	0	0	green-10-circle@-1,3	\N
6	110	201	0	1	brown-30-circle@-2,3	\N
6	111	201	0	2	yellow-10-triangle@3,0	\N
6	112	201	0	3	blue-20-circle@3,2	\N
6	113	206	0	0	green-30-triangle@-2,0	\N
6	114	210	0	1	red-30-square@-2,-1	\N
6	115	213	0	1	take@-2,3	\N
6	116	217	0	0	take@-2,2	\N
6	117	217	0	3	take@-2,-1	\N
6	118	217	0	2	take@-2,0	\N
6	119	221	0	1	take@-2,1	\N
6	120	221	0	2	blue-10-triangle@3,-1	\N
6	121	221	0	2	take@3,1	\N
6	122	223	0	1	take@3,-1	\N
6	123	228	0	0	take@3,2	\N
6	124	228	0	3	take@3,0	\N
6	125	228	0	3	green-10-cross@-2,3	\N
6	126	228	0	3	take@-2,3	\N
6	127	228	0	2	take@-1,3	\N
6	128	230	0	0	red-0@2,3	\N
6	129	235	0	1	yellow-20-triangle@2,-1	\N
6	130	238	0	1	take@2,3	\N
6	131	242	0	0	take@2,-1	\N
6	132	242	0	2	yellow-30-triangle@2,-1	\N
6	133	242	0	3	blue-20-triangle@3,0	\N
6	134	242	3	\N	\N	\N
8	1	3	2	0	resigned	\N
8	2	3	3	0	cancelled	\N
9	1	7	0	0	brown-30-cross@0,-1	\N
9	2	55	0	1	yellow-40-square@1,2	\N
9	3	58	0	1	take@1,2	\N
9	4	63	0	2	blue-40-cross@2,0	\N
9	5	69	0	0	blue-40-square@3,0	\N
9	6	72	0	0	take@3,0	\N
9	7	77	0	2	take@2,0	\N
9	8	82	0	1	brown-20-circle@1,-1	\N
9	9	86	0	2	yellow-20-triangle@3,1	\N
9	10	91	0	0	green-40-square@2,3	\N
9	11	96	0	1	red-20-triangle@3,2	\N
9	12	99	0	1	take@3,1	\N
10	1	4	1	1	["guest","FbpeCUsa7xsXj3A9ViZ6Kf3wPY36iLzxMdHud4aVfW0=",null]	\N
10	2	7	4	1	\N	\N
10	3	11	1	1	["another guest","TSHzj2u+oMVb26deGhejW6Z7CFe2iPXQigGLXzVLR3c=",null]	\N
7	1	183	2	0	timeout	10
7	2	183	3	\N	\N	\N
7	3	188	5	\N	decafd0345641c652f493f5f94b9f2e2	\N
11	1	3	1	1	[null,"2vtW6g73RWCWjsDceH4uIl2AR/nbXCI9v4MjO2j/8pY=",null]	\N
12	1	58	0	0	7@G7	58
12	2	63	0	1	joker@G8	5
12	3	68	0	2	C@C9	5
12	4	73	0	0	club@D9	5
12	5	78	0	1	E@E8	5
12	6	83	0	2	heart@E3	5
12	7	89	0	0	triangle@I7	6
12	8	94	0	1	D@D8	4
12	9	98	0	2	I@I2	4
12	10	103	0	0	joker@C9	5
12	11	108	0	1	star@B8	5
12	12	113	0	2	triangle@G8	5
12	13	117	0	0	C@C6	4
12	14	122	0	1	triangle@H9	5
12	15	127	0	2	sun@C3	5
12	16	132	0	0	3@B3	5
12	17	136	0	1	6@I6	4
12	18	140	0	2	joker@H3	4
12	19	144	0	0	D@D7	4
12	20	150	0	1	G@G5	6
12	21	154	0	2	D@D9	4
12	22	159	0	0	E@E9	5
12	23	163	0	1	sun@B1	4
12	24	167	0	2	9@B9	4
12	25	171	0	0	9@B9	4
12	26	176	0	1	diamond@I1	5
12	27	181	0	2	8@E8	5
12	28	185	0	0	diamond@H1	4
12	29	190	0	1	5@E5	5
12	30	195	0	2	diamond@G2	5
12	31	199	0	0	heart@F1	4
12	32	203	0	1	H@H5	4
12	33	207	0	2	4@C4	4
12	34	211	0	0	spade@E5	4
12	35	215	0	1	2@E2	4
12	36	220	0	2	G@G9	5
12	37	224	0	0	star@B8	4
12	38	229	0	1	1@C1	5
12	39	234	0	2	6@F6	5
12	40	238	0	0	B@B4	4
12	41	243	0	1	spade@F6	5
12	42	247	0	2	1@A1	4
12	43	251	0	0	square@H4	4
12	44	255	0	1	F@F2	4
12	45	260	0	2	E@E1	4
12	46	264	0	0	moon@C4	3
12	47	267	0	1	moon@A4	3
12	48	271	0	2	club@F9	4
12	49	275	0	0	4@A4	4
12	50	279	0	1	B@B2	4
12	51	283	0	2	F@F5	4
12	52	287	0	0	2@B2	4
12	53	291	0	1	9@D9	4
12	54	295	0	2	A@A6	4
12	55	299	0	0	H@H8	4
12	56	303	0	1	C@C5	4
12	57	308	0	2	H@H8	5
12	58	312	0	0	I@I1	4
12	59	317	0	1	7@A7	5
12	60	321	0	2	square@H4	4
12	61	326	0	0	6@G6	5
12	62	330	0	1	A@A6	4
12	63	334	0	2	5@G5	4
12	64	341	0	0	F@F7	7
12	65	345	0	1	club@E8	4
12	66	349	0	2	7@A7	4
12	67	353	0	0	sun@C3	4
12	68	357	0	1	heart@F1	4
12	69	360	0	2	moon@B5	3
12	70	364	0	0	5@I5	4
12	71	368	0	1	4@H4	4
12	72	372	0	2	B@B1	4
12	73	372	3	\N	\N	\N
12	74	378	5	\N	102e0627c99fce12a3612674f2e9b1c5	\N
13	1	3	1	1	[null,"BArtNuSUQvAehS3SmDli3YGyFmc142IjWp/kW9Gxldc=",null]	\N
13	2	6	3	2	cancelled	\N
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, strengths) FROM stdin;
3	7df1c244322ec41d2a19ed052a4a1e16	played	m	Bo greedy	2 1	7970b36bb20572dfca21b5199d6eb231	1799050648356	\N
4	7df1c244322ec41d2a19ed052a4a1e16	played	m	greedy ada	1 2	4e18aa5afe5a1468ecb01b5a69cfef8c	1799050648364	\N
1	\N	rated	blockers	ada Bo	1 2	2f37776134861d6cd7b0c3f5a3849b6c	1799050648462	[[1200,350],[1200,350]]
5	7df1c244322ec41d2a19ed052a4a1e16	played	m	ada Bo	1 2	a22675563e5d7a614535e72ae004ff92	1799050648859	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed, edition) FROM stdin;
2	7970b36bb20572dfca21b5199d6eb231	m	finished	1799050647807	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Bo",null,false,null,"Bo"],["greedy","greedy",false,null,"greedy"]],"deal":["blue-30-cross brown-30-triangle blue-0 red-40-circle red-30-circle yellow-20-triangle yellow-0 green-30-cross brown-20-circle yellow-40-square yellow-40-circle yellow-20-cross green-20-circle brown-10-square blue-30-triangle yellow-30-square green-20-square brown-30-cross brown-40-triangle red-20-triangle yellow-20-square blue-30-circle yellow-20-circle blue-0 red-40-triangle green-40-triangle blue-40-square brown-0 green-30-triangle red-10-square yellow-40-cross blue-40-circle red-10-cross brown-10-triangle blue-20-triangle blue-10-square green-20-triangle yellow-10-square brown-10-cross brown-40-cross blue-20-circle yellow-10-cross red-30-cross yellow-30-cross brown-40-circle green-10-cross green-10-square blue-10-cross yellow-0 brown-20-square"],"salt":"e63c671c4effbe78b1c5dda6f4e53aae","secret":"h28RGoDNagr5Kr7n9AVxpSiphMYaJ04J4w28wzNiwqQ=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7df1c244322ec41d2a19ed052a4a1e16","competitive":true}	{"seats":[{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[50,320],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1	0
3	4e18aa5afe5a1468ecb01b5a69cfef8c	m	finished	1799050647807	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["ada",null,false,null,"ada"]],"deal":["blue-10-circle blue-0 brown-20-cross blue-30-triangle yellow-20-cross blue-40-circle red-30-circle blue-30-cross red-20-square red-20-circle blue-10-square brown-30-circle brown-40-circle blue-40-cross blue-20-cross brown-20-triangle yellow-30-cross brown-10-square green-30-square blue-10-cross yellow-30-triangle blue-40-triangle yellow-10-cross green-10-square red-10-cross blue-20-triangle yellow-40-cross yellow-20-circle brown-10-triangle brown-40-square green-30-triangle yellow-30-circle yellow-40-square yellow-40-circle brown-10-cross yellow-10-circle green-10-triangle yellow-20-triangle green-10-cross blue-20-circle green-20-circle yellow-0 red-40-triangle green-40-cross blue-20-square brown-0 red-10-square green-10-circle yellow-30-square red-40-square"],"salt":"90b5f84014b824c9301cddbd9e110404","secret":"Y+voFcW4SerbNsTIgjasR+b3mNfRFlWEItepDsIuACY=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7df1c244322ec41d2a19ed052a4a1e16","competitive":true}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[290,90],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1	0
1	2f37776134861d6cd7b0c3f5a3849b6c	blockers	finished	1799050646348	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["ada",null,false,null,"ada"],["Bo",null,false,null,"Bo"]],"deal":["1 heart 5 C moon star E A 7 8 3 9 triangle square 4 I club sun D G spade F 6 2 joker H B diamond","B E 9 G A 7 square C 4 sun triangle I 2 1 D 8 star heart 6 H diamond moon 5 club spade joker 3 F"],"salt":"07581e939d8454c1e0ef468a2861afd3","secret":"ydmYwElatUR5H9ulqZdLuvC7k2HNXtAyP61pz/ftOEE=","preset":false,"clock":60,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1200]}	{"seats":[{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}},{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}}],"points":[14,17],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1	0
4	a22675563e5d7a614535e72ae004ff92	m	finished	1799050648388	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["ada",null,false,null,"ada"],["Bo",null,false,null,"Bo"]],"deal":["yellow-10-cross brown-30-cross red-30-cross red-40-triangle red-40-square red-20-circle blue-40-triangle yellow-10-triangle yellow-10-square blue-30-triangle blue-40-cross blue-10-triangle blue-0 green-10-circle brown-10-triangle yellow-0 blue-20-triangle green-20-triangle green-10-cross yellow-20-triangle green-10-triangle red-0 yellow-40-cross red-30-triangle red-20-square green-0 yellow-30-square red-10-square brown-30-square green-40-cross green-40-circle blue-40-circle green-30-square blue-40-square brown-0 brown-40-cross yellow-30-triangle green-20-cross blue-10-cross green-20-circle yellow-30-cross brown-20-square brown-20-cross red-0 red-40-cross brown-40-square blue-20-circle green-30-circle brown-10-square blue-20-cross"],"salt":"432da63da19280d875cd55f9070487c0","secret":"Gs3Vr3OXejc5mlEQCxUbN741gyfjHXjSkIhn6aUaghs=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7df1c244322ec41d2a19ed052a4a1e16","competitive":true}	{"seats":[{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[130,70],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1	0
5	d30cc7f6fdd8ac4ce02bb90d33ed83f0	blockers	finished	1799050648907	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"llRAg+Jvis9gUV/ATjta65gLgPit19/E1IDKjyTZRuw=",null],[null,"greedy",false,null,null]],"deal":["joker C 3 I club 1 square 4 G 2 star spade B 7 F D H heart A 9 sun 6 diamond triangle 8 5 E moon","joker 1 A H 9 C 4 G star B sun square spade diamond D club 7 triangle 6 5 3 F E I 2 heart moon 8","club diamond G D star E C 9 H joker I 2 8 square spade 4 heart 7 sun 1 5 6 A F B 3 triangle moon","club 7 E 1 3 heart 5 9 moon spade H sun diamond 8 I A square B 2 D star G triangle 4 6 C joker F"],"salt":"1987033337eed1037b491b6bb828f8c0","secret":"DtJPRC63JSc4WInt9OZMCy9l0roJNaIh0/54wXgJ/pg=","preset":false,"clock":null,"public":true,"host":"MnO3GvA96Sb7Qby8QH0joaqeOnrTljGeWBZccYffdjc="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"greedy","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[43,12],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1	0
6	f5a280fedb8a5c36e727864564de7c66	m	finished	1799050649040	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"wG4gEJA+U46NqHKnl1WDDKYY0kFuT4+lsSAce4Y9m48=",null],[null,null,true,null,null],[null,null,false,"e42ZAPsU2f/4hb1x4LwPwklCpG8gl8mJpiNZ7cej1j4=",null],[null,"random",false,null,null]],"deal":["red-30-triangle yellow-30-cross yellow-40-square yellow-30-square blue-20-square yellow-10-circle blue-30-square yellow-40-circle red-30-square yellow-0 red-10-triangle brown-30-cross blue-30-triangle green-40-square brown-0 yellow-20-circle brown-40-circle yellow-20-square brown-40-triangle brown-10-cross red-30-circle blue-30-circle yellow-30-triangle green-20-triangle red-40-cross brown-40-square green-10-triangle red-40-triangle green-40-triangle yellow-10-cross blue-20-cross green-20-circle green-30-square blue-10-square yellow-0 green-20-square red-20-triangle brown-20-cross blue-10-circle blue-30-cross red-20-circle red-40-circle brown-40-cross blue-0 brown-20-circle green-30-cross green-40-circle blue-10-triangle red-20-square green-30-triangle green-20-cross green-30-circle green-10-cross yellow-20-triangle red-20-cross yellow-10-triangle blue-10-cross green-10-circle yellow-10-square yellow-40-triangle blue-0 red-0 red-10-cross blue-40-triangle blue-20-triangle green-40-cross brown-30-circle brown-10-square yellow-40-cross blue-20-circle"],"salt":"e648b15d3d3a532d3ce12c8788d1242f","secret":"jxMSJtrXWkVII4Wq9O3KZPIEzC/T01l8eU1MQ2UtAGo=","preset":false,"clock":null,"public":false,"host":"0Q/ys7az+1oPNnA92rTe8oE0OQ2bhbW3semuNuhD4X0="}	\N	\N	0
7	8ebb1c50e87d19b89b241df0d6c5279d	blockers	finished	1799050649286	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"2vtW6g73RWCWjsDceH4uIl2AR/nbXCI9v4MjO2j/8pY=",null],[null,null,false,"nssphtdfafdHh+PQXfeAEIC9zO7jQuxgjjqyC/3y6Oc=",null]],"deal":["diamond square star 3 triangle H C club G sun B 5 4 1 spade F joker heart 7 moon D A 9 I 6 2 8 E","4 F moon 2 3 H diamond 6 star C E A 5 heart spade club 7 D triangle B G square sun joker I 1 9 8"],"salt":"1a7cdbda05a98f41206a5519aa7dd2a4","secret":"xipgj8C2Sr7j5BV3qPfUOQV9TemSGuF8DWOa0J7jCq0=","preset":false,"clock":0.01,"public":false,"host":"u2Num5K50crkkj8zmL562WNV1nWUJaq3a87SoWVxmmI="}	\N	\N	0
8	5591f97cfc1cdcc21d5840469b9c7478	m	finished	1799050649340	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"Ws5dAnuoZ8oBxyPDgUbngU1WeRD+xtnSQAx4RtMJF2o=",null],[null,null,true,null,null]],"deal":["blue-40-cross red-30-triangle green-20-triangle red-40-cross green-30-circle blue-20-circle yellow-40-cross brown-40-triangle yellow-40-triangle blue-10-circle yellow-30-triangle red-20-triangle green-40-cross red-10-triangle brown-0 green-0 blue-40-triangle blue-0 yellow-40-circle red-20-cross blue-30-square yellow-40-square red-10-cross red-40-triangle brown-30-square brown-30-triangle yellow-10-cross brown-30-circle yellow-20-square red-30-cross green-10-circle green-10-cross brown-10-circle green-20-circle brown-30-cross green-30-square blue-0 blue-20-cross blue-10-square blue-40-square yellow-20-cross brown-40-cross blue-10-triangle brown-0 red-0 red-40-square blue-20-triangle blue-20-square yellow-10-triangle blue-30-cross"],"salt":"a3ff1284906b922a5d6e8eb1ca19ce9a","secret":"a5N56uUSkHCuRNvO4l34NmP99HKAcCmoGkVaG6FOifs=","preset":false,"clock":null,"public":true,"host":"aVme7Kvj0G9M65PGQl8HK/iX1C07ujUqWlZvhqVk+p0=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":"resigned","bank_left":null,"rating":null},{"name":null,"bot":null,"open":true,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"called_off","seat":0}}	\N	0
9	7e2de63d3b0dc1542675d5f4960b62b7	m	playing	1799050649347	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"Mq99Y6cfm3j0hCy6oyqC/P23x71HBjoLZQvrXY5vi+c=",null],[null,"search",false,null,null],[null,null,false,"RS6/7RH037NNwcnaBcSrMW6Qdh3f76E9TuAOn2qUDXg=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"9e2284c28fb93abef3e543c36ed41cac","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"9Uxwj4ZR9/32F/YIzxwctSSH2pW3PIkFQ2rckF11N3Y="}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"search","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1	0
11	decafd0345641c652f493f5f94b9f2e2	blockers	waiting	1799050649473	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"nssphtdfafdHh+PQXfeAEIC9zO7jQuxgjjqyC/3y6Oc=",null],[null,null,true,"2vtW6g73RWCWjsDceH4uIl2AR/nbXCI9v4MjO2j/8pY=",null]],"deal":["diamond sun E heart G 5 3 B D 6 spade I C 9 joker 2 A H moon triangle 7 star square 8 club 1 F 4","H 1 moon 2 I spade square heart joker 6 sun E F B 7 5 A star 8 G triangle C diamond 9 4 D club 3"],"salt":"6f8ca3c52297c03ae833b7645c6adeb6","secret":"ULRGqzc9pe2+OS8WVjonOGyFnyrEr9uTUA6Om5j7nnI=","preset":false,"clock":0.01,"public":false,"host":"u2Num5K50crkkj8zmL562WNV1nWUJaq3a87SoWVxmmI=","seconds_to_join":3600}	\N	\N	0
10	89768381fe10bf7b7bf2c4b4fb687c59	blockers	waiting	1799050649450	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"rflNRwLZUcR/SzOkq43OXi1B3aqtGEYs6/OOHEhgKW0=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["triangle 6 C joker sun A 8 9 G club 5 B moon star diamond 1 E heart F spade 3 square I 2 H D 7 4","square 4 triangle 3 sun E A G diamond 8 9 5 spade B club star 6 1 D C H heart F I 7 joker moon 2","G heart square 8 A 7 3 triangle H club 4 F B E 9 sun 6 5 spade C diamond star moon 1 2 joker I D"],"salt":"17d5a8b6e7ffe865795865397c224411","secret":"BhgWe5sRGOsQ4vnw8A49TR6HJrdFbbhl0xFmvvpMZ0A=","preset":false,"clock":null,"public":false,"host":"iNCzj81pNt72AGKJkAsYmURETkjzDBfgT8P3hbiO2uU="}	\N	\N	0
12	dd7f174cb1bca37cd34334290821681d	blockers	finished	1799050649479	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"BArtNuSUQvAehS3SmDli3YGyFmc142IjWp/kW9Gxldc=",null],[null,null,false,"/Wj3BVi3dus9GTNwYciaRQp/QO3StRfe32ZZaSGBFs4=",null],[null,null,false,"VkekWDR73jbuioLIYZ3tRQXRVVt0I+69jU28yxVJKxc=",null]],"deal":["club D 7 C heart triangle 3 joker square 9 E diamond star spade moon 4 B sun H 2 5 I F 6 G A 1 8","6 E diamond D joker star A triangle 7 H G sun 5 9 spade 2 1 moon F I B 8 C heart 3 club square 4","sun 8 C I heart D 9 triangle E joker A 1 4 diamond 6 G 5 F H club star spade moon square 2 7 B 3"],"salt":"1e10472fe8aef6f59fac9c403bbe9bac","secret":"C5zAbbBiL43BLGqFh/lZTvczz0zUSJoFKXGOT6LXLiE=","preset":false,"clock":0.01,"public":true,"host":"8r03uzfO0I4jlsH7Mb5jP3v+3XTKrEJV8dVIi4cmWwg=","bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.952,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":108.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":108.0,"rating":null}],"points":[15,14,15],"ranks":[3,1,2],"winners":[1],"reason":"played_out"}	1	0
13	102e0627c99fce12a3612674f2e9b1c5	blockers	finished	1799050649855	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"VkekWDR73jbuioLIYZ3tRQXRVVt0I+69jU28yxVJKxc=",null],[null,null,true,"BArtNuSUQvAehS3SmDli3YGyFmc142IjWp/kW9Gxldc=",null],[null,null,true,"/Wj3BVi3dus9GTNwYciaRQp/QO3StRfe32ZZaSGBFs4=",null]],"deal":["star C 2 H 1 square 8 4 F D moon 5 triangle joker club E B sun diamond I 3 7 heart 6 A G 9 spade","I H G triangle 2 1 heart F sun 7 E joker diamond 6 square spade C 4 club star B 9 moon D 5 3 A 8","1 C A square sun 8 spade I 9 7 2 club E D diamond F B G joker 5 6 star 4 H triangle heart 3 moon"],"salt":"619451a10b5f6f7528d81f46824efb3e","secret":"PylXR7NYLJIuWxyj2l969lvY3sx5Jh9UBkkZEpc03fI=","preset":false,"clock":0.01,"public":true,"host":"8r03uzfO0I4jlsH7Mb5jP3v+3XTKrEJV8dVIi4cmWwg=","seconds_to_join":3600,"bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null}],"points":[0,0,0],"ranks":[1,1,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"declined","seat":2}}	\N	0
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
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (name, lower_name, key_hash, created_at, address_hash, disabled, notices, held_until) FROM stdin;
greedy	greedy	\N	1799050646042	\N	f	0	0
search	search	\N	1799050646042	\N	f	0	0
expert	expert	\N	1799050646042	\N	f	0	0
random	random	\N	1799050646042	\N	f	0	0
Bo	bo	OxEQnEmd1Fq0zx/3Vya6b6P5sGIva0zjyKWOjrr+aaw=	1799050646221	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	107	0
ada	ada	YzQ/HFJfl7B1T9Kw/rolKr6V+h0pGspZFPrMDP8Ok4U=	1799050646070	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	104	0
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id, before) FROM stdin;
ada	blockers	2	1	1363.8454467655279	294.5547001355418	1799050648462	2f37776134861d6cd7b0c3f5a3849b6c	1200
Bo	blockers	2	1	1036.1545532344721	294.5547001355418	1799050648462	2f37776134861d6cd7b0c3f5a3849b6c	1200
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
Bo	blockers	2	1036.1545532344721	294.5547001355418	1	ada	447045	[[[1200,350]]]
ada	blockers	2	1363.8454467655279	294.5547001355418	1	Bo	774736	[[[1200,350]]]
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
2	Bo	finished	1	\N	62
2	greedy	finished	1	\N	\N
3	greedy	finished	1	\N	\N
3	ada	finished	1	\N	59
1	ada	finished	1	\N	67
1	Bo	finished	1	\N	70
4	ada	finished	1	\N	104
4	Bo	finished	1	\N	107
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
1	7df1c244322ec41d2a19ed052a4a1e16	ada	finished	1799050646245	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "seconds_per_move": 60, "bots": ["greedy"], "invited": null, "concurrent": 1, "bank_seconds": null, "increment_seconds": null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1799050649476	\N	1799054249473	\N	\N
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
3907683573996586584	1799050649466	1799050649466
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

\unrestrict Ofc2vgkgqqWg0CV8GpWuTclQvfYrdtkAUcqmWHvraVNdwKpbuLsUbUem8DX0l2i

