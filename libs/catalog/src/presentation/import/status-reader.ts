import { readKeyword, type Cell } from '@adtill/importing';
import { InvalidError } from '@adtill/kernel';
import { STATUSES, type Status } from '../../domain/campaign';

/**
 * What ad platforms call each status. "Ended" and "completed" are left out on purpose: such a
 * campaign may run again with new dates, and an archived one never can.
 */
const NAMES: Record<Status, RegExp> = {
  active:
    /^(?:active|enabled|running|live|delivering|eligible|on|aktiv(?:iert)?|acti[fv]|activée?|(?:activ|habilitad|activad|ativ|ativad|attiv|attivat)[ao]|actief|ingeschakeld)$/,
  paused:
    /^(?:paused|inactive|disabled|off|on hold|pausiert|inaktiv|en pause|mise? en veille|(?:pausad|detenid)[ao]|[ei]n pausa|gepauzeerd|onderbroken)$/,
  archived:
    /^(?:archived|removed|deleted|archiviert|entfernt|gelöscht|(?:archiv|supprim)ée?|(?:archivad|eliminad|arquivad|removid|archiviat|rimoss)[ao]|gearchiveerd|verwijderd)$/,
};

export function readStatus(cell: Cell): Status {
  const word = readKeyword(cell);
  const status = STATUSES.find((candidate) => NAMES[candidate].test(word));
  if (status) return status;
  throw new InvalidError(
    `must be one of ${STATUSES.join(', ')}; translate another word as in --value status:Ended=paused`,
  );
}
