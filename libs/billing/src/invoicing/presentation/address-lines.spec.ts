import { getAlpha2Codes } from 'i18n-iso-countries';
import { addressLines } from './address-lines';

function linesOf(country: string, parts: string) {
  const [street, street2, city, region, postalCode] = parts.split('|').map((it) => it || null);
  const address = { street: street!, street2, city: city!, region, postalCode };
  return addressLines({ country, address }).join(' / ');
}

it.each([
  [
    'US',
    '1 Main St|Suite 2|Springfield|IL|62701',
    '1 Main St / Suite 2 / Springfield, IL 62701 / United States',
  ],
  [
    'GB',
    'Flat 2|1 High St|London||SW1A 1AA',
    'Flat 2 / 1 High St / London / SW1A 1AA / United Kingdom',
  ],
  ['CA', '1 King St|Unit 2|Toronto|ON|M5H 1A1', '1 King St / Unit 2 / Toronto ON M5H 1A1 / Canada'],
  ['DE', 'Hafenstraße 12||Hamburg||20359', 'Hafenstraße 12 / 20359 Hamburg / Germany'],
  ['LU', '1 Rue Haute||Vianden||L-9401', '1 Rue Haute / L-9401 Vianden / Luxembourg'],
  ['HK', "1 Queen's Road||Central||", "1 Queen's Road / Central / Hong Kong SAR China"],
  ['AE', '1 Dubai Marina||Dubai||', '1 Dubai Marina / Dubai / United Arab Emirates'],
  ['AE', '1 Dubai Marina||Dubai|Dubai|', '1 Dubai Marina / Dubai / United Arab Emirates'],
  ['SG', '1 Raffles Place||Singapore||048616', '1 Raffles Place / SINGAPORE 048616 / Singapore'],
  [
    'JP',
    '丸の内1-1||千代田区|東京都|100-0005',
    '〒100-0005 / 東京都 / 千代田区 / 丸の内1-1 / Japan',
  ],
  ['KR', '테헤란로 152||강남구|서울|06236', '서울 강남구 / 테헤란로 152 / 06236 / South Korea'],
])('writes an address in %s: %s', (country, parts, expected) => {
  expect(linesOf(country, parts)).toBe(expected);
});

it.each(['<city>', '<市>'])('shows every part once in every country, with the city %s', (city) => {
  const parts = ['<street>', '<street2>', city, '<region>', '<postcode>'];
  const wrong = Object.keys(getAlpha2Codes()).filter((country) => {
    const shown = linesOf(country, parts.join('|')).match(/<.+?>/g) ?? [];
    return String(shown.sort()) !== String([...parts].sort());
  });
  expect(wrong).toEqual([]);
});
