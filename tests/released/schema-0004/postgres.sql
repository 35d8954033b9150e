--
-- PostgreSQL database dump
--

\restrict 1cm3OIqieyTggSjpNwSNd76lPdk3lHlOgfIndp2spSOMlCp00KOQKvbbUSK1ai9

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
a95c3bdce69427e0836cb72ffc91eb89	greedy	entered	0	2	0	1441440	1038874636800
a95c3bdce69427e0836cb72ffc91eb89	@KgFx7lQ5Vaf2	entered	0	2	0	0	0
a95c3bdce69427e0836cb72ffc91eb89	@ySYcD9sAnpxm	entered	0	2	0	720720	519437318400
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text, charged) FROM stdin;
2	1	0	0	0	green-10-triangle@0,1	0
1	1	4679	0	0	heart@E2	4677
2	2	168	0	1	yellow-10-triangle@0,2	167
3	1	274	0	0	brown-10-cross@3,2	273
3	2	274	0	1	red-40-triangle@1,2	0
3	3	274	0	1	take@1,2	0
1	2	4905	0	1	8@C8	226
3	4	419	0	0	take@3,2	145
3	5	419	0	1	take@2,2	0
2	3	433	0	1	take@0,0	265
2	4	433	0	0	take@0,2	0
1	3	5113	0	0	square@I6	204
3	6	594	0	0	red-40-circle@2,2	175
2	5	613	0	1	take@0,1	178
2	6	613	0	0	green-20-triangle@1,2	0
2	7	613	0	0	take@1,0	0
3	7	683	0	0	take@2,2	89
3	8	683	0	1	take@2,1	0
3	9	683	0	1	red-20-square@-1,0	0
3	10	683	0	1	take@-1,0	0
1	4	5266	0	1	4@G4	153
3	11	814	0	0	take@0,0	131
3	12	814	0	1	take@1,0	0
2	8	844	0	1	take@1,2	231
2	9	844	0	0	take@1,1	0
1	5	5441	0	0	C@C6	174
2	10	958	0	1	green-30-circle@3,2	106
2	11	958	0	0	red-20-circle@2,3	0
2	12	958	0	0	take@2,1	0
3	13	985	0	0	yellow-40-circle@0,1	169
1	6	5574	0	1	sun@B2	130
3	14	1059	0	0	take@0,1	74
3	15	1059	0	1	brown-0@2,1	0
2	13	1098	0	1	take@2,3	140
2	14	1098	0	0	take@2,2	0
1	7	5743	0	0	moon@C4	169
2	15	1211	0	1	green-10-circle@4,2	109
3	16	1230	0	0	brown-40-cross@2,2	171
3	17	1230	0	1	yellow-10-circle@0,1	0
1	8	5888	0	1	F@F2	143
3	18	1351	0	0	blue-40-square@3,2	121
3	19	1351	0	1	brown-30-triangle@1,2	0
2	16	1365	0	1	take@4,2	154
2	17	1365	0	0	red-30-cross@2,2	0
1	9	5995	0	0	diamond@H3	107
2	18	1454	0	1	yellow-10-cross@2,1	88
2	19	1454	0	0	brown-30-cross@2,3	0
2	20	1454	0	0	take@2,3	0
3	20	1465	0	0	yellow-30-cross@1,3	114
3	21	1465	0	1	green-10-cross@2,3	0
1	10	6123	0	1	C@C3	121
2	21	1610	0	1	take@2,1	154
2	22	1610	0	0	take@2,2	0
3	22	1638	0	0	yellow-30-square@4,2	166
3	23	1638	0	1	yellow-0@5,2	0
3	24	1638	0	1	take@1,2	0
2	23	1711	0	1	red-30-triangle@3,1	101
2	24	1711	0	0	green-30-square@3,3	0
2	25	1711	0	0	take@3,1	0
1	11	6322	0	0	sun@A3	198
2	26	1851	0	1	take@3,3	137
3	25	1912	0	0	take@5,2	270
3	26	1912	0	1	take@4,2	0
1	12	6532	0	1	1@B1	210
3	27	1996	0	0	take@3,2	84
2	27	2014	0	1	discard:blue-20-triangle	155
2	28	2014	0	0	yellow-30-triangle@3,1	0
1	13	6633	0	0	7@G7	97
3	28	2551	0	0	green-40-circle@3,3	555
3	29	2551	0	1	green-10-circle@4,3	0
3	30	2551	0	1	take@1,3	0
2	29	2607	0	1	yellow-40-cross@3,0	593
2	30	2607	0	0	red-40-square@3,-1	0
1	14	7226	0	1	G@G8	590
3	31	2672	0	0	take@4,3	120
3	32	2672	0	1	take@3,3	0
2	31	2737	0	1	brown-10-square@2,-1	130
2	32	2737	0	0	green-10-cross@2,0	0
1	15	7351	0	0	G@G6	124
2	33	2852	0	1	green-40-triangle@4,-1	109
2	34	2852	0	0	yellow-40-triangle@4,0	0
2	35	2852	0	0	mark:row	0
2	36	2852	0	0	take@2,0	0
3	33	2890	0	0	take@2,3	218
1	16	7543	0	1	square@H4	192
3	34	3045	0	0	green-10-square@0,0	155
3	35	3045	0	1	yellow-10-square@0,-1	0
3	36	3045	0	1	take@0,-1	0
2	37	3053	0	1	take@4,0	199
1	17	7668	0	0	8@E8	125
2	38	3137	0	1	brown-40-square@2,0	84
3	37	3159	0	0	take@0,0	114
3	38	3159	0	1	take@0,1	0
1	18	7779	0	1	joker@H6	111
2	39	3251	0	1	take@2,0	114
2	40	3251	0	0	take@2,-1	0
2	41	3251	0	0	blue-40-square@4,0	0
3	39	3275	0	0	brown-20-circle@3,2	116
3	40	3275	0	1	yellow-40-cross@1,2	0
3	41	3275	0	1	take@1,2	0
2	42	3332	0	1	red-40-triangle@2,-1	81
1	19	7921	0	0	6@H6	142
2	43	3398	0	1	take@2,-1	65
2	44	3398	0	0	take@3,-1	0
3	42	3466	0	0	take@3,2	187
3	43	3466	0	1	take@2,2	0
1	20	8033	0	1	5@F5	107
2	45	3523	0	1	take@4,-1	125
2	46	3523	0	0	yellow-0@2,0	0
3	44	3577	0	0	blue-40-circle@0,1	104
2	47	3648	0	1	red-0@1,0	123
2	48	3648	0	0	red-30-circle@0,0	0
2	49	3648	0	0	take@0,0	0
1	21	8233	0	0	star@C9	192
2	50	3750	0	1	take@1,0	96
2	51	3750	0	0	take@2,0	0
3	45	3809	0	0	take@2,1	232
3	46	3809	0	1	take@1,1	0
3	47	3809	0	1	discard:green-0	0
1	22	8427	0	1	7@C7	188
2	52	3908	0	1	take@4,0	148
2	53	3908	0	0	take@3,0	0
3	48	3928	0	0	green-40-triangle@0,0	119
3	49	3928	0	1	brown-20-triangle@0,-1	0
2	54	3993	0	1	green-0@4,2	71
2	55	3993	0	0	brown-0@5,2	0
1	23	8618	0	0	F@F4	188
2	56	4134	0	1	brown-40-triangle@6,2	141
2	57	4134	0	0	brown-30-square@2,2	0
2	58	4134	0	0	take@6,2	0
3	50	4169	0	0	yellow-30-triangle@1,0	236
3	51	4169	0	1	brown-30-cross@1,-1	0
1	24	8867	0	1	club@D7	247
3	52	4348	0	0	brown-30-circle@2,0	178
3	53	4348	0	1	red-30-cross@2,-1	0
3	54	4348	0	1	take@2,-1	0
2	59	4371	0	1	take@2,2	237
2	60	4371	0	0	take@5,2	0
1	25	9029	0	0	spade@D5	162
3	55	4526	0	0	take@1,-1	178
3	56	4526	0	1	take@0,-1	0
2	61	4529	0	1	take@4,2	156
2	62	4529	0	0	take@3,2	0
3	57	4618	0	0	yellow-20-triangle@-1,0	92
3	58	4618	0	1	blue-20-cross@-1,1	0
1	26	9225	0	1	diamond@I3	196
3	59	4685	0	0	red-10-triangle@-2,0	67
2	63	4720	0	1	blue-40-triangle@4,1	186
2	64	4720	0	0	yellow-20-square@2,1	0
1	27	9367	0	0	I@I4	142
2	65	4829	0	1	red-20-cross@2,2	108
2	66	4829	0	0	red-20-triangle@3,2	0
2	67	4829	0	0	take@2,2	0
3	60	4852	0	0	take@2,0	167
3	61	4852	0	1	take@-2,0	0
1	28	9484	0	1	E@E9	116
3	62	4968	0	0	take@1,0	115
3	63	4968	0	1	take@-1,0	0
2	68	5000	0	1	take@3,2	168
1	29	9683	0	0	E@E3	196
2	69	5153	0	1	blue-0@4,2	147
2	70	5153	0	0	blue-20-circle@1,1	0
3	64	5188	0	0	take@0,0	220
3	65	5188	0	1	yellow-10-cross@-2,1	0
1	30	9831	0	1	9@I9	148
2	71	5337	0	1	brown-20-cross@2,2	184
2	72	5337	0	0	brown-10-cross@2,3	0
2	73	5337	0	0	take@2,3	0
3	66	5349	0	0	blue-10-circle@0,0	160
2	74	5434	0	1	take@2,2	96
1	31	10028	0	0	H@H8	190
2	75	5558	0	1	brown-30-circle@1,2	124
2	76	5558	0	0	green-20-circle@2,2	0
3	67	5598	0	0	take@0,0	249
3	68	5598	0	1	take@0,1	0
3	69	5598	0	1	blue-30-cross@0,1	0
3	70	5598	0	1	take@-2,1	0
1	32	10199	0	1	spade@E5	171
3	71	5726	0	0	take@-1,1	125
2	77	5756	0	1	green-10-square@2,0	198
2	78	5756	0	0	red-30-square@3,0	0
1	33	10342	0	0	5@B5	143
2	79	5849	0	1	green-20-square@2,3	93
3	72	5887	0	0	discard:green-20-square	153
3	73	5887	0	1	red-10-cross@1,1	0
1	34	10480	0	1	H@H9	138
3	74	5988	0	0	green-10-triangle@2,1	100
3	75	5988	0	1	brown-10-triangle@3,1	0
3	76	5988	0	1	take@3,1	0
2	80	6054	0	1	take@2,0	205
2	81	6054	0	0	take@2,3	0
1	35	10668	0	0	D@D7	188
2	82	6114	0	1	take@2,2	60
2	83	6114	0	0	green-30-triangle@4,0	0
3	77	6138	0	0	take@2,1	150
3	78	6138	0	1	take@1,1	0
1	36	10803	0	1	star@A7	134
3	79	6264	0	0	green-30-square@-1,1	125
3	80	6264	0	1	red-30-square@-2,1	0
3	81	6264	0	1	take@-2,1	0
2	84	6286	0	1	red-10-cross@3,-1	172
2	85	6286	0	0	green-40-cross@4,-1	0
2	86	6286	3	\N	\N	\N
1	37	10959	0	0	joker@B2	156
3	82	6497	0	0	take@-1,1	216
1	38	11124	0	1	heart@D1	161
3	83	6629	0	0	discard:yellow-40-square	131
3	84	6629	0	1	green-30-triangle@1,1	0
1	39	11226	0	0	4@A4	102
1	40	11296	0	1	2@C2	68
3	85	6759	0	0	discard:red-10-square	129
3	86	6759	0	1	discard:brown-10-circle	0
1	41	11424	0	0	3@F3	128
3	87	6897	0	0	discard:red-0	138
3	88	6897	3	\N	\N	\N
1	42	11480	0	1	I@I1	51
4	1	158	0	0	yellow-30-square@3,2	155
1	43	11777	0	0	club@F8	297
1	44	11867	0	1	6@B6	90
4	2	290	0	1	red-40-square@3,3	132
1	45	11949	0	0	9@E9	82
4	3	372	0	0	brown-0@1,-1	82
1	46	12034	0	1	3@H3	82
4	4	482	0	1	green-40-triangle@3,4	110
4	5	580	0	0	brown-20-cross@0,-1	95
1	47	12182	0	0	A@A2	148
4	6	686	0	0	take@0,-1	106
1	48	12308	0	1	D@D3	110
1	49	12308	3	\N	\N	\N
4	7	752	0	1	take@0,0	65
4	8	1008	0	1	blue-30-triangle@2,4	255
4	9	1078	0	0	red-40-cross@4,4	65
4	10	1143	0	1	red-40-circle@0,1	65
4	11	1223	0	1	take@0,1	79
4	12	1273	0	0	yellow-0@0,0	47
4	13	1369	0	1	blue-20-circle@1,4	96
4	14	1420	0	0	blue-0@0,-1	51
4	15	1498	0	1	red-10-cross@1,2	66
4	16	1560	0	0	brown-20-square@0,4	62
4	17	1655	0	0	take@4,4	95
4	18	1722	0	1	take@0,4	64
4	19	1774	0	0	take@1,4	52
4	20	1833	0	1	take@2,4	53
4	21	1916	0	0	take@3,4	77
4	22	1976	0	1	blue-40-triangle@4,3	59
4	23	2039	0	0	blue-40-circle@4,4	62
4	24	2116	0	0	take@4,4	77
4	25	2179	0	1	take@4,3	63
4	26	2263	0	1	green-0@-1,-1	84
4	27	2326	0	0	green-30-triangle@-2,-1	63
4	28	2442	0	1	green-0@-2,-2	113
4	29	2529	0	0	red-20-circle@0,2	85
4	30	2598	0	1	red-20-square@-1,2	69
4	31	2684	0	1	take@-1,2	86
4	32	2749	0	0	take@0,2	60
4	33	2811	0	1	take@1,2	62
4	34	2876	0	0	blue-10-cross@0,-2	65
4	35	2929	0	1	brown-10-square@2,-1	52
4	36	3016	0	1	take@2,-1	87
4	37	3069	0	0	take@1,-1	53
4	38	3171	0	0	yellow-10-triangle@3,1	102
4	39	3267	0	0	take@3,1	96
4	40	3335	0	1	brown-30-triangle@3,1	68
4	41	3368	0	0	yellow-30-circle@1,2	33
4	42	3432	0	0	take@1,2	64
4	43	3494	0	1	red-10-circle@1,-2	62
4	44	3540	0	0	yellow-30-triangle@1,2	46
4	45	3589	0	1	brown-30-square@3,0	44
4	46	3675	0	1	take@3,3	86
4	47	3723	0	0	take@3,2	48
4	48	3791	0	1	take@3,0	68
4	49	3864	0	0	take@3,1	73
4	50	3939	0	0	yellow-20-triangle@2,3	72
4	51	4001	0	1	brown-10-triangle@0,2	62
4	52	4067	0	0	green-40-cross@3,2	66
4	53	4161	0	0	take@0,2	88
4	54	4257	0	1	take@3,2	95
4	55	4326	0	0	take@1,2	68
4	56	4383	0	1	red-10-triangle@2,-2	53
4	57	4465	0	1	take@2,-2	82
4	58	4552	0	0	take@1,-2	84
4	59	4607	0	1	take@0,-2	55
4	60	4662	0	0	red-0@-1,0	45
4	61	4716	0	1	green-30-square@-3,-1	54
4	62	4768	0	1	take@0,-1	52
4	63	4826	0	0	take@-3,-1	57
4	64	4889	0	0	green-20-square@1,3	63
4	65	4961	0	1	blue-20-triangle@0,3	70
4	66	5019	0	0	red-20-triangle@0,2	58
4	67	5098	0	0	take@0,2	78
4	68	5152	0	1	take@0,3	54
4	69	5234	0	1	green-30-cross@-3,-1	76
4	70	5263	0	1	take@-3,-1	29
4	71	5280	0	0	brown-10-cross@3,2	17
4	72	5331	0	1	yellow-20-square@0,3	51
4	73	5381	0	1	take@0,3	49
4	74	5426	0	0	take@1,3	44
4	75	5499	0	1	take@2,3	71
4	76	5548	0	0	brown-30-circle@3,3	47
4	77	5603	0	1	green-20-cross@-1,-2	55
4	78	5657	0	0	brown-40-cross@0,-2	49
4	79	5714	0	1	brown-40-triangle@1,-2	52
4	80	5756	0	1	take@-2,-2	42
4	81	5830	0	0	take@1,-2	64
4	82	5888	0	1	take@0,-2	57
4	83	5949	0	0	take@-1,-2	60
4	84	5994	0	0	yellow-40-circle@3,4	45
4	85	5994	3	\N	\N	\N
5	1	65	0	0	blue-joker@D9	\N
5	2	65	0	1	yellow-D@D3	\N
5	3	87	0	0	blue-2@A2	\N
5	4	87	0	1	yellow-heart@E3	\N
5	5	122	0	0	red-F@F6	\N
5	6	122	0	1	yellow-club@F8	\N
5	7	158	0	0	red-5@H5	\N
5	8	158	0	1	yellow-triangle@G8	\N
5	9	180	0	0	blue-3@F3	\N
5	10	180	0	1	yellow-H@H8	\N
5	11	204	0	0	blue-square@H6	\N
5	12	204	0	1	yellow-C@C3	\N
5	13	225	0	0	blue-heart@D2	\N
5	14	225	0	1	yellow-I@I8	\N
5	15	239	0	0	red-sun@C1	\N
5	16	239	0	1	yellow-B@B3	\N
5	17	254	0	0	blue-H@H7	\N
5	18	254	0	1	yellow-moon@B4	\N
5	19	279	0	0	red-joker@I2	\N
5	20	279	0	1	yellow-A@A4	\N
5	21	303	0	0	blue-E@E5	\N
5	22	303	0	1	yellow-G@G7	\N
5	23	345	0	0	red-diamond@I1	\N
5	24	345	0	1	yellow-8@E8	\N
5	25	377	0	0	blue-G@G7	\N
5	26	377	0	1	green-8@B8	\N
5	27	389	0	0	red-moon@C4	\N
5	28	389	0	1	green-7@B7	\N
5	29	411	0	0	blue-club@F7	\N
5	30	411	0	1	green-joker@B6	\N
5	31	434	0	0	red-I@I8	\N
5	32	434	0	1	yellow-4@D4	\N
5	33	454	0	0	red-C@C2	\N
5	34	454	0	1	yellow-7@E7	\N
5	35	468	0	0	blue-A@A3	\N
5	36	468	0	1	green-D@D6	\N
5	37	490	0	0	blue-spade@E4	\N
5	38	490	0	1	green-5@B5	\N
5	39	504	0	0	blue-9@H9	\N
5	40	504	0	1	yellow-5@A5	\N
5	41	526	0	0	blue-diamond@G3	\N
5	42	526	0	1	yellow-2@E2	\N
5	43	544	0	0	blue-1@E1	\N
5	44	544	0	1	yellow-sun@B2	\N
5	45	562	0	0	blue-star@B8	\N
5	46	562	0	1	green-4@I4	\N
5	47	579	0	0	red-triangle@I9	\N
5	48	579	0	1	green-square@H4	\N
5	49	605	0	0	red-B@B5	\N
5	50	605	0	1	green-6@C6	\N
5	51	621	0	0	red-2@B2	\N
5	52	621	0	1	green-A@A7	\N
5	53	636	0	0	blue-7@D7	\N
5	54	636	0	1	green-diamond@H3	\N
5	55	652	0	0	red-spade@F4	\N
5	56	652	0	1	green-2@H2	\N
5	57	669	0	0	blue-F@F2	\N
5	58	669	0	1	green-H@H1	\N
5	59	689	0	0	red-G@G9	\N
5	60	689	0	1	green-1@G1	\N
5	61	710	0	0	blue-8@A8	\N
5	62	710	0	1	green-star@C7	\N
5	63	729	0	0	blue-D@D5	\N
5	64	729	0	1	green-E@E6	\N
5	65	753	0	0	red-club@E7	\N
5	66	753	0	1	green-3@I3	\N
5	67	775	0	0	blue-I@I7	\N
5	68	775	0	1	green-I@I5	\N
5	69	793	0	0	blue-5@A5	\N
5	70	793	0	1	green-F@F1	\N
5	71	806	0	0	blue-C@C5	\N
5	72	806	0	1	green-G@G4	\N
5	73	826	0	0	red-heart@D1	\N
5	74	826	0	1	green-moon@A6	\N
5	75	845	0	0	blue-4@G4	\N
5	76	845	0	1	yellow-9@E9	\N
5	77	861	0	0	blue-moon@A4	\N
5	78	861	0	1	green-9@C9	\N
5	79	878	0	0	red-9@F9	\N
5	80	878	0	1	green-B@B9	\N
5	81	900	0	0	red-A@A6	\N
5	82	900	0	1	green-C@C8	\N
5	83	926	0	0	red-star@B9	\N
5	84	926	0	1	green-club@D8	\N
5	85	947	0	0	red-6@G6	\N
5	86	947	0	1	yellow-spade@F5	\N
5	87	965	0	0	red-D@D4	\N
5	88	965	0	1	yellow-square@G5	\N
5	89	983	0	0	red-H@H8	\N
5	90	983	0	1	yellow-1@A1	\N
5	91	1010	0	0	red-E@E9	\N
5	92	1010	0	1	yellow-F@F2	\N
5	93	1040	0	0	red-8@D8	\N
5	94	1040	0	1	yellow-diamond@G2	\N
5	95	1070	0	0	red-square@I5	\N
5	96	1070	0	1	yellow-joker@B1	\N
5	97	1070	3	\N	\N	\N
6	1	28	1	1	["\\u0636\\u064a\\u0641","V4r0YfT8b0XM6bRMHZ/iQ8lQgrIWl1zOH8ELjdXcdok=",null]	\N
6	2	56	0	0	green-10-triangle@2,3	\N
6	3	81	0	1	red-30-square@1,-1	\N
6	4	107	0	2	blue-40-cross@3,2	\N
6	5	107	0	3	blue-10-triangle@1,2	\N
6	6	142	0	0	red-40-square@3,1	\N
6	7	177	0	1	exchange:red-40-triangle	\N
6	8	203	2	2	resigned	\N
6	9	203	0	2	red-10-triangle@1,3	\N
6	10	203	0	2	mark:column	\N
6	11	203	0	2	take@1,-1	\N
6	12	234	0	1	take@1,3	\N
6	13	253	0	0	take@1,2	\N
6	14	253	0	3	blue-10-circle@1,3	\N
6	15	268	0	0	brown-10-cross@4,2	\N
6	16	292	0	1	red-30-circle@0,-1	\N
6	17	292	0	2	brown-30-triangle@0,1	\N
6	18	292	0	2	mark:row	\N
6	19	292	0	2	take@3,1	\N
6	20	313	0	1	take@0,1	\N
6	21	313	0	3	green-20-cross@3,1	\N
6	22	313	0	3	take@3,1	\N
6	23	351	0	0	blue-30-cross@-1,0	\N
6	24	387	0	1	green-30-square@-1,1	\N
6	25	387	0	2	brown-10-square@1,2	\N
6	26	387	0	3	exchange:blue-40-circle	\N
6	27	427	0	0	yellow-20-square@0,2	\N
6	28	454	0	0	take@4,2	\N
6	29	454	0	3	take@3,2	\N
6	30	454	0	2	take@0,2	\N
6	31	484	0	1	take@1,2	\N
6	32	512	0	1	yellow-20-circle@3,2	\N
6	33	512	0	2	blue-30-triangle@0,1	\N
6	34	512	0	2	take@0,-1	\N
6	35	531	0	1	take@0,0	\N
6	36	531	0	3	red-20-circle@1,4	\N
6	37	585	0	0	brown-20-triangle@4,2	\N
6	38	648	0	1	red-10-circle@2,4	\N
6	39	682	0	1	take@1,4	\N
6	40	727	0	0	take@2,4	\N
6	41	727	0	2	blue-20-circle@0,0	\N
6	42	727	0	3	brown-40-cross@-1,-1	\N
6	43	745	0	0	brown-40-circle@4,1	\N
6	44	785	0	1	blue-20-cross@0,-1	\N
6	45	819	0	1	take@0,0	\N
6	46	859	0	0	take@0,-1	\N
6	47	859	0	2	brown-20-cross@3,1	\N
6	48	859	0	2	take@4,1	\N
6	49	902	0	1	take@3,1	\N
6	50	902	0	3	brown-20-circle@-1,-2	\N
6	51	947	0	0	exchange:red-40-cross	\N
6	52	989	0	1	yellow-20-triangle@3,1	\N
6	53	1014	0	1	mark:column	\N
6	54	1035	0	1	take@3,1	\N
6	55	1035	0	2	red-30-triangle@0,0	\N
6	56	1035	0	2	take@0,0	\N
6	57	1035	0	3	brown-0@0,-2	\N
6	58	1064	0	0	yellow-40-triangle@3,3	\N
6	59	1096	0	1	blue-40-triangle@0,0	\N
6	60	1114	0	1	take@0,1	\N
6	61	1114	0	2	blue-20-triangle@4,3	\N
6	62	1114	0	2	take@4,2	\N
6	63	1140	0	1	take@4,3	\N
6	64	1140	0	3	exchange:yellow-30-square	\N
6	65	1180	0	0	blue-30-circle@-2,-2	\N
6	66	1226	0	1	red-20-cross@2,0	\N
6	67	1226	0	2	blue-0@-2,0	\N
6	68	1226	0	2	take@2,0	\N
6	69	1253	0	1	take@-2,0	\N
6	70	1253	0	3	exchange:yellow-40-cross	\N
6	71	1291	0	0	green-10-cross@0,3	\N
6	72	1331	0	1	green-10-circle@2,0	\N
6	73	1331	0	2	brown-40-square@0,-1	\N
6	74	1331	0	2	take@0,-1	\N
6	75	1331	0	3	brown-30-cross@-1,2	\N
6	76	1331	0	3	take@-1,2	\N
6	77	1331	0	2	take@-1,1	\N
6	78	1379	0	0	red-10-cross@2,-1	\N
6	79	1401	0	0	take@2,-1	\N
6	80	1401	0	3	take@2,0	\N
6	81	1436	0	1	yellow-40-square@2,0	\N
6	82	1436	0	2	brown-10-circle@1,2	\N
6	83	1436	0	2	take@1,1	\N
6	84	1458	0	1	take@1,2	\N
6	85	1458	0	3	yellow-30-cross@2,-1	\N
6	86	1458	0	3	take@2,-1	\N
6	87	1483	0	0	brown-30-circle@-1,1	\N
6	88	1511	0	1	brown-0@1,-2	\N
6	89	1536	0	1	take@1,-2	\N
6	90	1564	0	0	take@0,-2	\N
6	91	1564	0	3	take@-2,-2	\N
6	92	1564	0	2	take@-1,-2	\N
6	93	1564	0	2	red-10-square@1,1	\N
6	94	1564	0	3	red-30-cross@0,2	\N
6	95	1584	0	0	red-0@1,-1	\N
6	96	1619	0	1	green-20-circle@-1,3	\N
6	97	1634	0	1	take@-1,3	\N
6	98	1662	0	0	take@3,3	\N
6	99	1662	0	2	green-20-triangle@3,1	\N
6	100	1662	0	2	take@1,1	\N
6	101	1694	0	1	take@3,1	\N
6	102	1694	0	3	red-40-cross@1,-2	\N
6	103	1727	0	0	green-40-circle@3,1	\N
6	104	1759	0	1	brown-10-triangle@-2,-1	\N
6	105	1759	0	2	red-20-triangle@1,1	\N
6	106	1759	0	3	green-30-cross@-1,2	\N
6	107	1759	0	3	take@0,2	\N
6	108	1759	0	2	take@-1,2	\N
6	109	1804	0	0	brown-20-square@-2,1	\N
6	110	1824	0	1	yellow-40-cross@2,-2	\N
6	111	1841	0	1	take@2,-2	\N
6	112	1877	0	0	take@1,-2	\N
6	113	1877	0	2	blue-40-circle@3,0	\N
6	114	1877	0	2	mark:column	\N
6	115	1877	0	2	take@3,2	\N
6	116	1895	0	1	take@3,1	\N
6	117	1945	0	0	take@3,0	\N
6	118	1945	0	3	green-0@-1,3	\N
6	119	1968	0	0	yellow-30-triangle@-3,-1	\N
6	120	2007	0	1	red-40-triangle@-2,-2	\N
6	121	2007	0	2	yellow-10-circle@0,2	\N
6	122	2007	0	3	blue-0@-2,3	\N
6	123	2007	0	3	take@-2,3	\N
6	124	2007	0	2	take@-1,3	\N
6	125	2052	0	0	yellow-30-square@-2,2	\N
6	126	2091	0	1	yellow-10-triangle@-1,3	\N
6	127	2091	3	\N	\N	\N
8	1	32	2	0	resigned	\N
8	2	32	3	0	cancelled	\N
7	1	226	2	0	timeout	10
7	2	226	3	\N	\N	\N
9	1	74	0	0	brown-30-cross@0,-1	\N
9	2	335	0	1	yellow-40-square@1,2	\N
9	3	356	0	1	take@1,2	\N
9	4	389	0	2	blue-40-cross@2,0	\N
9	5	429	0	0	blue-40-square@3,0	\N
9	6	444	0	0	take@3,0	\N
9	7	478	0	2	take@2,0	\N
9	8	507	0	1	brown-20-circle@1,-1	\N
9	9	515	0	2	yellow-20-triangle@3,1	\N
9	10	544	0	0	green-40-square@2,3	\N
9	11	574	0	1	red-20-triangle@3,2	\N
9	12	602	0	1	take@3,1	\N
10	1	19	1	1	["guest","LNXqK94bOfvivQ3dAyfgCwTXKKJSCd9d2COrg1abF2s=",null]	\N
10	2	48	4	1	\N	\N
10	3	68	1	1	["another guest","A2r3ihXAM6spGlbAi9Vmt3mebdgIWaIqEVtQPdX3pTg=",null]	\N
7	3	890	5	\N	885d950af558d32a2850991106654c9c	\N
11	1	26	1	1	[null,"X1gTo+x1kDG2hMZjOwWJsSq7p4HI09rxA5WGWIvzZRw=",null]	\N
12	1	91	0	0	square@I4	91
12	2	122	0	1	1@I1	31
12	3	160	0	2	H@H3	38
12	4	214	0	0	5@H5	54
12	5	271	0	1	C@C6	56
12	6	315	0	2	heart@E2	44
12	7	357	0	0	4@H4	36
12	8	407	0	1	triangle@H7	44
12	9	454	0	2	diamond@I1	47
12	10	477	0	0	club@E8	23
12	11	531	0	1	G@G6	54
12	12	578	0	2	A@A6	42
12	13	613	0	0	9@F9	34
12	14	645	0	1	moon@A5	32
12	15	681	0	2	4@C4	35
12	16	701	0	0	spade@F6	19
12	17	722	0	1	joker@H6	21
12	18	753	0	2	square@I6	31
12	19	791	0	0	moon@B6	38
12	20	840	0	1	H@H2	49
12	21	885	0	2	F@F9	43
12	22	931	0	0	H@H8	46
12	23	981	0	1	spade@E4	50
12	24	1027	0	2	B@B3	46
12	25	1067	0	0	B@B8	40
12	26	1110	0	1	6@F6	43
12	27	1144	0	2	moon@B6	34
12	28	1186	0	0	1@E1	41
12	29	1248	0	1	8@C8	62
12	30	1289	0	2	2@H2	40
12	31	1349	0	0	triangle@H9	60
12	32	1411	0	1	star@B7	62
12	33	1462	0	2	spade@D6	51
12	34	1515	0	0	joker@F2	52
12	35	1563	0	1	A@A7	48
12	36	1607	0	2	8@C8	44
12	37	1662	0	0	sun@B3	55
12	38	1701	0	1	F@F5	38
12	39	1756	0	2	1@A1	55
12	40	1803	0	0	G@G1	46
12	41	1838	0	1	E@E5	35
12	42	1867	0	2	triangle@H9	28
12	43	1906	0	0	F@F1	38
12	44	1936	0	1	5@I5	30
12	45	1970	0	2	E@E4	34
12	46	2021	0	0	diamond@G2	51
12	47	2059	0	1	sun@B2	38
12	48	2090	0	2	6@C6	31
12	49	2131	0	0	A@A1	38
12	50	2167	0	1	club@D7	36
12	51	2203	0	2	G@G5	36
12	52	2243	0	0	8@G8	40
12	53	2295	0	1	3@G3	45
12	54	2324	0	2	7@H7	28
12	55	2363	0	0	3@I3	39
12	56	2395	0	1	diamond@G2	30
12	57	2425	0	2	5@B5	30
12	58	2459	0	0	D@D5	33
12	59	2490	0	1	square@G4	31
12	60	2532	0	2	C@C5	40
12	61	2575	0	0	2@G2	43
12	62	2623	0	1	D@D8	48
12	63	2663	0	2	joker@G2	39
12	64	2702	0	0	heart@D3	39
12	65	2739	0	1	2@A2	34
12	66	2766	0	2	3@D3	27
12	67	2799	0	0	C@C7	30
12	68	2839	0	1	4@B4	40
12	69	2870	0	2	club@F8	30
12	70	2909	0	0	6@A6	33
12	71	2948	0	1	9@H9	39
12	72	2988	0	2	star@C7	40
12	73	2988	3	\N	\N	\N
12	74	3047	5	\N	8f5c52c3308fc756f4de7c442492a446	\N
13	1	24	1	1	[null,"avcDBUYvPvJvV+sRddgxl+/vw4UNUspirpgivsAIkdU=",null]	\N
13	2	60	3	2	cancelled	\N
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, strengths) FROM stdin;
3	a95c3bdce69427e0836cb72ffc91eb89	played	m	greedy @KgFx7lQ5Vaf2	1 2	75583d5fa2e5f4ad695f8d78fb416ce5	1799071190219	\N
5	a95c3bdce69427e0836cb72ffc91eb89	played	m	@ySYcD9sAnpxm greedy	2 1	54f2670c403abadddc0648a9c5e41599	1799071190830	\N
1	\N	rated	blockers	@ySYcD9sAnpxm @KgFx7lQ5Vaf2	2 1	f1ab5ed8ab1ad4e9d2a0d0467607dbe8	1799071191675	[[1200,350],[1200,350]]
4	a95c3bdce69427e0836cb72ffc91eb89	played	m	@KgFx7lQ5Vaf2 @ySYcD9sAnpxm	2 1	a75daa176d249c7876481396bea642de	1799071196938	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed) FROM stdin;
2	75583d5fa2e5f4ad695f8d78fb416ce5	m	finished	1799071183933	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["@KgFx7lQ5Vaf2",null,false,null,"@KgFx7lQ5Vaf2"]],"deal":["green-0 brown-20-square brown-20-triangle red-40-cross yellow-20-circle green-30-square brown-30-cross red-30-cross green-10-triangle brown-40-square yellow-10-cross yellow-10-triangle red-30-triangle green-20-triangle green-30-circle red-20-circle green-10-circle brown-0 blue-20-triangle yellow-30-triangle brown-10-square yellow-40-triangle red-20-cross red-20-triangle yellow-40-cross red-40-square red-40-triangle green-10-cross green-40-triangle yellow-0 blue-40-triangle blue-40-square red-0 red-30-circle blue-0 green-20-circle green-0 brown-30-square brown-40-triangle yellow-20-square red-10-cross brown-10-cross brown-20-cross green-40-cross green-10-square blue-20-circle green-20-square red-30-square brown-30-circle green-30-triangle"],"salt":"fee87c06ba4173e964f90943ba9aabd6","secret":"kxkBgHQLMVymhSKWIMmaTMRD+zbrHFR12agiE9Ls/wk=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@KgFx7lQ5Vaf2","source":"tournament","tournament_id":"a95c3bdce69427e0836cb72ffc91eb89","competitive":true}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"@KgFx7lQ5Vaf2","bot":null,"open":false,"reserved":false,"player":"@KgFx7lQ5Vaf2","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[310,60],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
3	54f2670c403abadddc0648a9c5e41599	m	finished	1799071183933	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["@ySYcD9sAnpxm",null,false,null,"@ySYcD9sAnpxm"],["greedy","greedy",false,null,"greedy"]],"deal":["yellow-20-square blue-10-cross brown-40-circle red-20-circle red-40-cross green-40-circle brown-10-cross green-10-square blue-40-square red-20-square brown-0 green-0 red-40-triangle red-40-circle red-30-square yellow-40-circle green-10-cross brown-40-cross yellow-10-circle yellow-30-cross brown-30-triangle blue-40-circle yellow-0 yellow-30-square yellow-10-square red-10-triangle green-10-circle yellow-30-triangle brown-30-cross brown-20-circle yellow-40-cross green-40-triangle red-10-cross yellow-20-triangle brown-20-triangle red-10-square red-30-cross brown-30-circle yellow-10-cross yellow-40-square blue-20-cross blue-10-circle brown-10-triangle green-10-triangle blue-30-cross green-20-square brown-10-circle red-0 green-30-triangle green-30-square"],"salt":"a2bb58ec806b4ce597f810b37fae613d","secret":"bOGg6W43JSY0WhsF4W+eh9pP1J22k25y1MSUyU1c/U4=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@KgFx7lQ5Vaf2","source":"tournament","tournament_id":"a95c3bdce69427e0836cb72ffc91eb89","competitive":true}	{"seats":[{"name":"@ySYcD9sAnpxm","bot":null,"open":false,"reserved":false,"player":"@ySYcD9sAnpxm","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[0,240],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
1	f1ab5ed8ab1ad4e9d2a0d0467607dbe8	blockers	finished	1799071179367	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["@ySYcD9sAnpxm",null,false,null,"@ySYcD9sAnpxm"],["@KgFx7lQ5Vaf2",null,false,null,"@KgFx7lQ5Vaf2"]],"deal":["square 7 heart 3 moon diamond C 9 sun 6 G star 8 spade I F H D E triangle 5 club joker 4 2 A B 1","4 5 7 8 F C sun 9 G 1 square diamond joker H club 3 2 E 6 spade heart star B I moon D A triangle"],"salt":"231db4116f0c0d60988f15b5e2f42736","secret":"bYGyEli8cFmkUpP7SMnHr022FY8PiwTMV2oGLPmweLM=","preset":false,"clock":60,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1200]}	{"seats":[{"name":"@ySYcD9sAnpxm","bot":null,"open":false,"reserved":false,"player":"@ySYcD9sAnpxm","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}},{"name":"@KgFx7lQ5Vaf2","bot":null,"open":false,"reserved":false,"player":"@KgFx7lQ5Vaf2","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200.0,"after":null}}],"points":[16,13],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
4	a75daa176d249c7876481396bea642de	m	finished	1799071190944	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["@KgFx7lQ5Vaf2",null,false,null,"@KgFx7lQ5Vaf2"],["@ySYcD9sAnpxm",null,false,null,"@ySYcD9sAnpxm"]],"deal":["brown-30-cross blue-0 red-30-circle yellow-40-triangle yellow-40-cross brown-20-cross red-20-circle blue-0 yellow-30-square blue-30-triangle red-20-square red-40-square blue-20-circle brown-0 green-40-triangle yellow-0 green-30-cross red-40-cross red-40-circle brown-20-square brown-30-triangle green-30-triangle red-10-cross blue-40-circle blue-40-triangle yellow-20-triangle green-0 yellow-10-triangle green-0 blue-10-cross red-10-circle green-20-square brown-10-square red-0 brown-30-square yellow-30-circle red-10-triangle yellow-30-triangle brown-10-triangle yellow-40-circle blue-20-triangle green-40-cross green-30-square brown-10-cross green-20-cross red-20-triangle brown-40-triangle brown-30-circle yellow-20-square brown-40-cross"],"salt":"234710f51e390ef6662ed65ae614e61c","secret":"VSc75l6RXqwFVZa7iB3+4BQjQg9iUBPCTV38bKmSfGg=","preset":false,"clock":60,"public":true,"host":"-","host_account":"@KgFx7lQ5Vaf2","source":"tournament","tournament_id":"a95c3bdce69427e0836cb72ffc91eb89","competitive":true}	{"seats":[{"name":"@KgFx7lQ5Vaf2","bot":null,"open":false,"reserved":false,"player":"@KgFx7lQ5Vaf2","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"@ySYcD9sAnpxm","bot":null,"open":false,"reserved":false,"player":"@ySYcD9sAnpxm","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[50,70],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
5	d2670299afa979c51a40b7a5485ddd2c	blockers	finished	1799071197105	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"1Cu8lsd+DD4dBbOHYP4rS9tmHImJomsI1hFkgYSsaUc=",null],[null,"greedy",false,null,null]],"deal":["F spade triangle moon 5 diamond sun joker I C 2 A B club 9 G D heart H 8 6 star 3 7 E 1 4 square","square joker 8 7 1 sun F D 5 4 diamond 6 A 2 H star I E B 3 G 9 triangle moon spade heart C club","club 2 joker heart 3 square A H 9 G E I sun star spade diamond 8 1 C 7 F D B 5 6 4 moon triangle","heart 9 H square D club triangle C I star moon B diamond A G 8 4 7 5 2 sun 3 spade 1 joker F 6 E"],"salt":"8b2150707225968e3522149be0992ce4","secret":"4iYul7P4esARjgQIn73DCeQB6SREQ04b/dbpA4fGBoc=","preset":false,"clock":null,"public":true,"host":"7Sp6bKd85i++VHau723m257tVsQ0VCf8gn8KDDBQ+7k="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"greedy","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[39,7],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
6	5643f251934fbbf3038d8b3954d7ba91	m	finished	1799071198195	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"s05EKlOmr52GLSegH6JrohHH7Xs7qMiuaNknZ8NggX8=",null],[null,null,true,null,null],[null,null,false,"hMCX4gW/Bc0RWNhWivCe1+ZF1BalQQG/Isns5rbHPoM=",null],[null,"random",false,null,null]],"deal":["green-30-triangle red-40-circle brown-40-triangle green-20-square yellow-10-cross brown-10-cross red-40-square green-10-triangle red-10-cross red-40-triangle red-10-circle red-30-square red-30-circle blue-40-cross red-10-triangle blue-20-circle brown-30-triangle blue-10-triangle blue-10-circle green-20-cross brown-0 blue-30-cross green-30-square brown-10-square brown-40-cross brown-20-triangle brown-0 blue-20-triangle brown-20-circle yellow-20-square blue-20-cross brown-20-cross blue-40-circle yellow-40-triangle yellow-20-circle blue-30-triangle red-20-circle red-40-cross yellow-40-square red-20-triangle yellow-30-square brown-40-circle yellow-20-triangle blue-0 yellow-30-cross green-40-circle green-10-circle red-30-triangle yellow-40-cross red-0 blue-40-triangle yellow-10-circle red-30-cross blue-30-circle red-20-cross red-10-square blue-0 green-10-cross yellow-10-triangle brown-40-square brown-30-cross yellow-30-triangle brown-10-triangle brown-10-circle green-30-cross brown-30-circle green-20-circle green-20-triangle green-0 brown-20-square"],"salt":"90d83ba966cb09c53ab7d5288f4a4c51","secret":"bZPNVx2Dhi8XWMcZtyMNGM3OEkK1sAQH02iu1r0HDfA=","preset":false,"clock":null,"public":false,"host":"Y/rQBvA0uD66oMajyUTiucMYnc4uBtPY279m1sE1+Rw="}	\N	\N
7	de31afd62dba3dcabbf70f4ee7fdbba1	blockers	finished	1799071200315	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"X1gTo+x1kDG2hMZjOwWJsSq7p4HI09rxA5WGWIvzZRw=",null],[null,null,false,"96OTiN4/Lga6x0svi0Eud3H6AsysXoebjs30gm8MXB8=",null]],"deal":["2 E 9 6 star 8 F heart 1 I joker D A C H 4 G spade sun B 7 club diamond triangle moon 3 5 square","star diamond 2 3 C I 8 club E G 6 H B F 7 4 9 moon triangle sun square D joker heart A 5 1 spade"],"salt":"0492f81348787c2df41926055a7f6959","secret":"8QL+3r0NVtGQzI/eZ6NinLCK4fpSbCYsbVS8ZpyMKW0=","preset":false,"clock":0.01,"public":false,"host":"Gu86ODzV9I0UJVwTKzJ+tv8FZGTG+5AxtTw7DwR+RBg="}	\N	\N
8	45ee4d5b5171659aeb4e1b871dca62a9	m	finished	1799071200390	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"kOeGiVixpHBcnBTW+LpFV903SDi/p/BG8l5dqceEW0I=",null],[null,null,true,null,null]],"deal":["red-40-triangle blue-20-circle yellow-40-square yellow-30-triangle red-30-cross brown-20-circle brown-20-square red-30-triangle brown-10-circle yellow-40-triangle green-40-triangle green-40-circle green-20-square yellow-20-triangle blue-30-circle brown-40-cross blue-10-triangle brown-30-square blue-40-cross brown-40-triangle red-10-square brown-30-cross red-20-triangle blue-10-cross green-30-triangle yellow-0 blue-20-triangle blue-40-triangle green-10-cross red-0 brown-20-cross yellow-20-square brown-10-triangle yellow-20-cross green-20-circle yellow-30-cross brown-30-triangle yellow-40-circle yellow-30-square brown-0 yellow-10-triangle brown-20-triangle green-30-square blue-10-circle green-0 red-40-cross blue-0 yellow-0 yellow-20-circle yellow-30-circle"],"salt":"01332aedfffe85f0b44e71c0e08091cb","secret":"01c42W+WWajclqC80o+0u99IYADZI47WDnpfX2GCcpA=","preset":false,"clock":null,"public":true,"host":"DqSUDLD4fPEU8w5SKeEfFU8KuHr1qYvWkRbsH2Hd89s=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":"resigned","bank_left":null,"rating":null},{"name":null,"bot":null,"open":true,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"called_off","seat":0}}	\N
9	4a15135b2db6098aa08141e623e5cf78	m	playing	1799071200471	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"gExCoYEvfXtSvvfYrwkr50oLKii9r1X/KSLvfpDb/ck=",null],[null,"search",false,null,null],[null,null,false,"gMoVrSsf+7+aK/59YbfF7+OW6Pirh07qWkv6p4Vx5l8=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"24eec4d76ae16081838bb50fa5be8691","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"y3KFqlowCkd288QHuTjBDjKux/L+EisdFQCc5i+4Yzg="}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"search","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1
11	885d950af558d32a2850991106654c9c	blockers	waiting	1799071201192	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"96OTiN4/Lga6x0svi0Eud3H6AsysXoebjs30gm8MXB8=",null],[null,null,true,"X1gTo+x1kDG2hMZjOwWJsSq7p4HI09rxA5WGWIvzZRw=",null]],"deal":["8 3 club heart F triangle 2 A square 7 9 6 joker spade D 1 star 4 sun C H I moon B E diamond 5 G","E 4 star 1 G moon C 7 square 3 B D 6 spade 9 club 2 heart sun diamond triangle F H I A 8 5 joker"],"salt":"cd2d96e562783550fe85ae286ea054a2","secret":"hA+tZIxuzFM3yiOGBCxXJz0AVwAVUzaUc++exiHm5XU=","preset":false,"clock":0.01,"public":false,"host":"Gu86ODzV9I0UJVwTKzJ+tv8FZGTG+5AxtTw7DwR+RBg=","seconds_to_join":3600}	\N	\N
10	66e2885e613b7663a6d55d225bf4c4bd	blockers	waiting	1799071201085	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"FMt+KHCGzDWWbHetfQiHyAjMeA1JJryVcDGIXTrhqlg=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["D spade 1 A F H 3 joker C G 5 square 9 club 8 6 2 E B moon heart 7 I triangle star diamond sun 4","moon 7 joker C G star I H 1 E 4 A F club square B spade sun 2 9 5 8 diamond triangle heart 3 6 D","8 star I A F sun heart spade moon diamond C 9 club 6 2 triangle G 1 7 4 D 3 joker E square H 5 B"],"salt":"c33c0cca55ce1b006abe87706aab7cf9","secret":"7x4x2E4muxzyr3BRvxi/rMOBLGoX3JAAPO8XdyFqHaU=","preset":false,"clock":null,"public":false,"host":"Xv1ORhKwUo0hChpEBNLCiZzJWR34pm5I7JyQdJj9K/k="}	\N	\N
12	698003b109b055b8e8851e0e804a9b1d	blockers	finished	1799071201244	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"avcDBUYvPvJvV+sRddgxl+/vw4UNUspirpgivsAIkdU=",null],[null,null,false,"dih6ZtyW1pI8oHuvetRBeWo0x6AgpQP0bR3sSI+rHCc=",null],[null,null,false,"E3HT12bt+pQcDrq8qsG1GYUq51W9kvaMDgD4Dgo4fEM=",null]],"deal":["spade 5 square B 4 club F 9 diamond triangle moon H 1 G sun joker 8 2 3 A E I C D star heart 6 7","6 moon 1 triangle C spade H G E joker A 5 star 8 B F 3 club 2 sun diamond D 4 square heart 7 I 9","H square A 2 heart diamond 4 D B F moon 5 spade G E 8 1 triangle C 6 star 7 3 joker I 9 club sun"],"salt":"b6fa7145b5da7143c1d13ab325114d4e","secret":"jCXx4Ec+INq/r5ACICUt/7r5taxyPO9b6YJkcLuk2nQ=","preset":false,"clock":0.01,"public":true,"host":"PqnPCfBJuiAIJNKSSoUa2P9XMdeADPO7B0ezHv+H5uU=","bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.221,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.244,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.327,"rating":null}],"points":[12,11,16],"ranks":[2,1,3],"winners":[1],"reason":"played_out"}	1
13	8f5c52c3308fc756f4de7c442492a446	blockers	finished	1799071204284	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"E3HT12bt+pQcDrq8qsG1GYUq51W9kvaMDgD4Dgo4fEM=",null],[null,null,true,"avcDBUYvPvJvV+sRddgxl+/vw4UNUspirpgivsAIkdU=",null],[null,null,true,"dih6ZtyW1pI8oHuvetRBeWo0x6AgpQP0bR3sSI+rHCc=",null]],"deal":["sun 8 1 9 G I C triangle 5 6 B 4 7 moon club diamond spade 2 E joker square F H A heart D star 3","I diamond 9 D triangle 5 G star E square H heart A joker moon C spade 1 sun club F 8 6 4 2 B 7 3","moon F club 8 5 heart B 4 I spade G diamond D 6 sun A 1 C 3 9 joker H star triangle 2 E 7 square"],"salt":"667ca5dddf9938996e4581607c218b97","secret":"8NmRH21jEG22dorh6oMXHXd1RJJHLibBA4PEkc0d4/Q=","preset":false,"clock":0.01,"public":true,"host":"PqnPCfBJuiAIJNKSSoUa2P9XMdeADPO7B0ezHv+H5uU=","seconds_to_join":3600,"bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null}],"points":[0,0,0],"ranks":[1,1,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"declined","seat":2}}	\N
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
search	search	search	\N	1799071178656	\N	f	0	f	0	1
expert	expert	expert	\N	1799071178656	\N	f	0	f	0	2
greedy	greedy	greedy	\N	1799071178656	\N	f	0	f	0	3
random	random	random	\N	1799071178656	\N	f	0	f	0	4
@KgFx7lQ5Vaf2	ada	ada	qQa0nSsyS6EVNMQ1bbZ9g3BDvRlmR4GRBKlDy9h53t8=	1799071178819	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	110	f	0	5
@ySYcD9sAnpxm	Bo	bo	VqLSGCVIq/tnafvdbBtUkjLLtjfqrA4Jg5S9LukSHLw=	1799071178899	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	111	f	0	6
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id, before) FROM stdin;
@ySYcD9sAnpxm	blockers	2	1	1036.1545532344721	294.5547001355418	1799071191675	f1ab5ed8ab1ad4e9d2a0d0467607dbe8	1200
@KgFx7lQ5Vaf2	blockers	2	1	1363.8454467655279	294.5547001355418	1799071191675	f1ab5ed8ab1ad4e9d2a0d0467607dbe8	1200
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious, recent, shown) FROM stdin;
random	blockers	2	0	0	0		0	[]	\N
greedy	blockers	2	1200	0	0		12000	[]	\N
search	blockers	2	1704	0	0		17040	[]	\N
expert	blockers	2	1887	0	0		18870	[]	\N
random	blockers	3	0	0	0		0	[]	\N
greedy	blockers	3	1200	0	0		12000	[]	\N
search	blockers	3	1516	0	0		15160	[]	\N
expert	blockers	3	1584	0	0		15840	[]	\N
random	blockers	4	0	0	0		0	[]	\N
greedy	blockers	4	1200	0	0		12000	[]	\N
search	blockers	4	1483	0	0		14830	[]	\N
expert	blockers	4	1561	0	0		15610	[]	\N
random	blockers	5	0	0	0		0	[]	\N
greedy	blockers	5	1200	0	0		12000	[]	\N
search	blockers	5	1472	0	0		14720	[]	\N
expert	blockers	5	1548	0	0		15480	[]	\N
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
@KgFx7lQ5Vaf2	blockers	2	1363.8454467655279	294.5547001355418	1	@ySYcD9sAnpxm	7747	[[[1200,350]]]	\N
@ySYcD9sAnpxm	blockers	2	1036.1545532344721	294.5547001355418	1	@KgFx7lQ5Vaf2	4470	[[[1200,350]]]	\N
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, player, status, public, inviter, notice) FROM stdin;
2	greedy	finished	1	\N	\N
2	@KgFx7lQ5Vaf2	finished	1	\N	60
3	@ySYcD9sAnpxm	finished	1	\N	64
3	greedy	finished	1	\N	\N
1	@ySYcD9sAnpxm	finished	1	\N	71
1	@KgFx7lQ5Vaf2	finished	1	\N	71
4	@KgFx7lQ5Vaf2	finished	1	\N	110
4	@ySYcD9sAnpxm	finished	1	\N	111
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
1	a95c3bdce69427e0836cb72ffc91eb89	@KgFx7lQ5Vaf2	finished	1799071178992	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "time_control": {"seconds_per_move": 60, "bank_seconds": null, "increment_seconds": null}, "bots": ["greedy"], "private": false, "concurrent": 1}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1799071201218	\N	1799074801192	\N	\N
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
1876158584180945278	1799071203240	1799071203240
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

\unrestrict 1cm3OIqieyTggSjpNwSNd76lPdk3lHlOgfIndp2spSOMlCp00KOQKvbbUSK1ai9

