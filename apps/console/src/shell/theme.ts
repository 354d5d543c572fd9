import { createTheme, type CSSVariablesResolver, type OptionsFilter } from '@mantine/core';
import { hasText } from '../format/search-text';

const FONT = '"Inter Variable", system-ui, sans-serif';
const CLEARABLE = { clearButtonProps: { 'aria-label': 'Clear' } };

const matchingOptions: OptionsFilter = ({ options, search }) =>
  options.filter((option) => 'group' in option || hasText(option.label, search));

export const theme = createTheme({
  fontFamily: FONT,
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  colors: {
    dark: [
      '#dfe2e8',
      '#bfc4ce',
      '#a0a7b5',
      '#6b7280',
      '#363b47',
      '#2b303a',
      '#22262f',
      '#191c23',
      '#111318',
      '#0b0c10',
    ],
    // The two darkest shades carry white text, which Mantine's own are too light for.
    red: [
      '#fff5f5',
      '#ffe3e3',
      '#ffc9c9',
      '#ffa8a8',
      '#ff8787',
      '#ff6b6b',
      '#fa5252',
      '#e03131',
      '#c92a2a',
      '#a61e1e',
    ],
    teal: [
      '#e6fcf5',
      '#c3fae8',
      '#96f2d7',
      '#63e6be',
      '#38d9a9',
      '#20c997',
      '#12b886',
      '#099268',
      '#087f5b',
      '#066649',
    ],
    green: [
      '#ebfbee',
      '#d3f9d8',
      '#b2f2bb',
      '#8ce99a',
      '#69db7c',
      '#51cf66',
      '#40c057',
      '#2f9e44',
      '#237a33',
      '#1b6329',
    ],
    orange: [
      '#fff4e6',
      '#ffe8cc',
      '#ffd8a8',
      '#ffc078',
      '#ffa94d',
      '#ff922b',
      '#fd7e14',
      '#e8590c',
      '#b8430b',
      '#963507',
    ],
    yellow: [
      '#fff9db',
      '#fff3bf',
      '#ffec99',
      '#ffe066',
      '#ffd43b',
      '#fcc419',
      '#fab005',
      '#e09400',
      '#946200',
      '#7a5000',
    ],
  },
  headings: {
    fontFamily: FONT,
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.9rem' } },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, fz: 'xs' } },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Popover: { defaultProps: { shadow: 'md' } },
    Drawer: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Select: { defaultProps: { ...CLEARABLE, allowDeselect: false, filter: matchingOptions } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] },
    },
  },
});

/** Secondary text that meets WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6470',
    '--mantine-color-placeholder': '#6b7280',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-indigo-light-hover': '#d3dcff',
    '--canvas': '#f6f7f9',
  },
  dark: {
    '--mantine-color-placeholder': '#939aa8',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-anchor': '#91a7ff',
    '--canvas': '#111318',
  },
});
