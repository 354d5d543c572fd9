import { ALBANY, BERLIN, KYOTO, LEEDS, UTRECHT, type Place } from './places';

/** The demo's made-up advertisers. Days count from today: -30 is a month ago. */

export interface CampaignPlan {
  readonly name: string;
  readonly model: 'cpm' | 'cpc' | 'cpa';
  readonly rate: number;
  /** What an ordinary day costs. Budgets are given in such days. */
  readonly daySpend: number;
  readonly dailyBudgetDays?: number;
  readonly totalBudgetDays?: number;
  readonly starts?: number;
  readonly ends?: number;
  readonly isEven?: true;
  readonly order?: string;
  readonly move?: readonly ['pause' | 'archive', number];
  /** A rush of visitors takes what is left of today's budget. */
  readonly hasRushToday?: true;
}

export interface AdvertiserPlan {
  readonly name: string;
  readonly legalForm: string;
  readonly domain: string;
  readonly place: Place;
  /** Without payment terms, the advertiser is prepaid. */
  readonly termsDays?: number;
  /** What it owes is withheld from its payouts. */
  readonly isNetted?: true;
  readonly stopsPaying?: number;
  /** Its last month stays open, for the visitor to close. */
  readonly isLeftOpen?: true;
  readonly items: readonly string[];
  readonly campaigns: readonly CampaignPlan[];
}

export const FERNWICK: AdvertiserPlan = {
  name: 'Fernwick Outdoor',
  legalForm: 'GmbH',
  domain: 'fernwick.example',
  place: BERLIN,
  termsDays: 45,
  items: [
    'ridge-tent-2p',
    'trail-boot-gtx',
    'approach-shoe',
    'merino-socks',
    'down-jacket',
    'daypack-28l',
  ],
  campaigns: [
    {
      name: 'Hiking boots, always on',
      model: 'cpc',
      rate: 0.62,
      daySpend: 240,
      dailyBudgetDays: 1.3,
      order: 'PO-4471',
    },
    {
      name: 'Down jacket launch',
      model: 'cpm',
      rate: 7.5,
      daySpend: 180,
      totalBudgetDays: 62,
      starts: -38,
      ends: 21,
      isEven: true,
      order: 'PO-4502',
    },
    {
      name: 'Tent clearance',
      model: 'cpc',
      rate: 0.48,
      daySpend: 130,
      totalBudgetDays: 45,
      ends: -52,
    },
    {
      name: 'Daypack flash sale',
      model: 'cpc',
      rate: 0.55,
      daySpend: 70,
      dailyBudgetDays: 1.2,
      starts: -9,
      hasRushToday: true,
    },
    {
      name: 'New season preview',
      model: 'cpm',
      rate: 6.8,
      daySpend: 150,
      totalBudgetDays: 30,
      starts: 12,
      ends: 41,
      isEven: true,
    },
  ],
};

export const KETTLEMOOR: AdvertiserPlan = {
  name: 'Kettlemoor Coffee',
  legalForm: 'GmbH',
  domain: 'kettlemoor.example',
  place: BERLIN,
  items: ['espresso-blend-1kg', 'hand-grinder', 'filter-sampler'],
  campaigns: [
    { name: 'Espresso beans', model: 'cpc', rate: 0.38, daySpend: 95, dailyBudgetDays: 1.3 },
    {
      name: 'Subscription sign-ups',
      model: 'cpa',
      rate: 6.5,
      daySpend: 80,
      totalBudgetDays: 78,
      starts: -66,
    },
    {
      name: 'Grinder bundle',
      model: 'cpc',
      rate: 0.44,
      daySpend: 55,
      dailyBudgetDays: 1.5,
      starts: -60,
      move: ['pause', -6],
    },
  ],
};

export const VELDLICHT: AdvertiserPlan = {
  name: 'Veldlicht Home',
  legalForm: 'B.V.',
  domain: 'veldlicht.example',
  place: UTRECHT,
  termsDays: 14,
  isNetted: true,
  items: ['arc-floor-lamp', 'linen-throw', 'oak-side-table'],
  campaigns: [
    {
      name: 'Lighting range',
      model: 'cpc',
      rate: 0.71,
      daySpend: 210,
      dailyBudgetDays: 1.4,
      order: 'VL-2209',
    },
    {
      name: 'Home page takeover',
      model: 'cpm',
      rate: 11,
      daySpend: 260,
      totalBudgetDays: 16.8,
      starts: -24,
    },
    {
      name: 'Garden furniture',
      model: 'cpc',
      rate: 0.58,
      daySpend: 120,
      dailyBudgetDays: 1.5,
      move: ['archive', -61],
    },
  ],
};

export const ADVERTISERS: readonly AdvertiserPlan[] = [
  FERNWICK,
  KETTLEMOOR,
  VELDLICHT,
  {
    name: 'Tinkerfuchs Toys',
    legalForm: 'GmbH',
    domain: 'tinkerfuchs.example',
    place: BERLIN,
    stopsPaying: -38,
    items: ['marble-run', 'wooden-railway', 'puzzle-500'],
    campaigns: [
      { name: 'Wooden toys', model: 'cpc', rate: 0.33, daySpend: 60, dailyBudgetDays: 1.4 },
    ],
  },
  {
    name: 'Quillbrook Stationery',
    legalForm: 'Ltd',
    domain: 'quillbrook.example',
    place: LEEDS,
    termsDays: 14,
    stopsPaying: -64,
    items: ['dot-grid-notebook', 'brass-fountain-pen', 'desk-planner'],
    campaigns: [
      {
        name: 'Notebooks and planners',
        model: 'cpc',
        rate: 0.29,
        daySpend: 75,
        dailyBudgetDays: 1.3,
      },
      {
        name: 'Fountain pen gift sets',
        model: 'cpm',
        rate: 5.2,
        daySpend: 50,
        totalBudgetDays: 60,
        starts: -30,
        ends: 29,
        isEven: true,
      },
    ],
  },
  {
    name: 'Halcyon Peak Audio',
    legalForm: 'Inc.',
    domain: 'halcyonpeak.example',
    place: ALBANY,
    isLeftOpen: true,
    termsDays: 30,
    items: ['studio-headphones', 'bookshelf-speaker', 'travel-earbuds'],
    campaigns: [
      {
        name: 'Headphones, search',
        model: 'cpc',
        rate: 0.94,
        daySpend: 310,
        dailyBudgetDays: 1.35,
        order: 'HP-88120',
      },
      {
        name: 'Speaker orders',
        model: 'cpa',
        rate: 14,
        daySpend: 190,
        dailyBudgetDays: 1.5,
        starts: -75,
      },
      {
        name: 'Earbuds awareness',
        model: 'cpm',
        rate: 8.25,
        daySpend: 140,
        totalBudgetDays: 50,
        starts: -20,
        ends: 29,
        isEven: true,
      },
    ],
  },
  {
    name: 'Mizuhana Ceramics',
    legalForm: 'K.K.',
    domain: 'mizuhana.example',
    place: KYOTO,
    items: ['matcha-bowl', 'teapot-400ml', 'plate-set'],
    campaigns: [
      { name: 'Tea ware', model: 'cpc', rate: 58, daySpend: 14_000, dailyBudgetDays: 1.3 },
      {
        name: 'Tableware collection',
        model: 'cpm',
        rate: 820,
        daySpend: 9_000,
        dailyBudgetDays: 1.5,
        starts: -47,
      },
    ],
  },
];
