#include "viz/words/words.hpp"

namespace dust {
namespace {

// The terms are those of the Italian player aid. The sentences are our own.
constexpr std::pair<Rule, std::string_view> kItalianRules[]{
    {Rule::TurnGameOver, "A partita finita non accade più nulla."},
    {Rule::TurnBattle,
     "Durante un combattimento sono ammessi soltanto lanci e ritirate, che fuori da un combattimento non lo sono."},
    {Rule::TurnPhase, "Ogni azione si compie nella propria fase."},
    {Rule::TurnPlayer,
     "Agisce soltanto il giocatore di turno. In un combattimento lancia la parte a cui tocca, ed entrambe possono "
     "ritirarsi."},
    {Rule::CardsDeal, "Con la distribuzione ciascuno riceve esattamente {cards.deal:carta/carte}."},
    {Rule::CardsDraw,
     "Le carte distribuite o pescate vengono dal mazzo. Se serve una carta e il mazzo è esaurito, gli scarti formano "
     "il nuovo mazzo. Se mancano anche gli scarti non si comprano carte, e chi ha la mano vuota gioca una carta nulla "
     "0/0/0."},
    {Rule::CardsPlay,
     "In ogni round ciascuno gioca una carta dalla mano. Chi non ne ha ne gioca una pescata dal mazzo. Le carte "
     "giocate si scartano all'inizio della successiva fase delle carte."},
    {Rule::CardsOrder,
     "Quando tutti hanno giocato, va per primo chi ha il valore di combattimento più alto; a parità contano il "
     "movimento, poi le stelle, infine il posto al tavolo."},
    {Rule::CardsHandLimit,
     "Una carta si compra per {cards.cost} PP, purché la mano non superi così il limite di "
     "{cards.hand_limit:carta/carte}."},
    {Rule::SetupCapital, "Nell'ordine di gioco ciascuno sceglie una capitale libera e vi pone {setup.capital_units}."},
    {Rule::SetupCapitalSpacing,
     "{setup.spaced_players:Nessuno ha il divieto di scegliere|Chi è primo nell'ordine di gioco non può scegliere|Chi "
     "è tra i primi {setup.spaced_players} nell'ordine di gioco non può scegliere} una capitale adiacente a una già "
     "scelta, a meno che lo siano tutte quelle libere."},
    {Rule::SetupVk,
     "Per {setup.vk_claims:giro/giri}, ciascuno sceglie un giacimento VK di terra libero e vi pone "
     "{setup.claim_units}."},
    {Rule::SetupLand,
     "Per {setup.land_claims:giro/giri}, ciascuno sceglie un'area di terra libera che non sia capitale né giacimento "
     "VK e vi pone {setup.claim_units}."},
    {Rule::SetupCentres, "Per {setup.centres:giro/giri}, ciascuno costruisce gratis un centro di produzione."},
    {Rule::SetupTokens,
     "Ogni capitale attiva controllata vale un gettone capitale, e ogni giacimento VK controllato un gettone VK."},
    {Rule::SetupNeutrals,
     "All'inizio dei rinforzi ogni area di terra libera riceve un'armata neutrale: {setup.neutral_units}. I neutrali "
     "non hanno limiti di scorta e si limitano a difendersi."},
    {Rule::SetupReinforce,
     "Nell'ordine di gioco ciascuno ottiene {setup.reinforcement} PP più il valore di produzione della carta, e li "
     "spende in unità. I centri appena piazzati possono già produrre."},
    {Rule::SetupNoSubs, "Tra i rinforzi iniziali non ci sono unità di mare."},
    {Rule::IncomeCapital,
     "Controllare la propria capitale rende {production.capital} PP; ogni altra capitale attiva controllata ne rende "
     "{production.captured_capital}."},
    {Rule::IncomeCentres,
     "Ogni centro a cui corrisponde un giacimento VK, di terra o di mare, rende {production.centre} PP."},
    {Rule::IncomeCard,
     "Alla rendita si somma il valore di produzione della carta. La rendita si fissa all'inizio della fase, e i PP non "
     "spesi vanno perduti."},
    {Rule::IncomeMinimum,
     "La rendita non scende mai sotto {production.minimum} PP, {production.minimum_includes_card:prima di sommare la "
     "carta|carta compresa}."},
    {Rule::ProduceCost,
     "Unità, centri ({centres.cost} PP l'uno) e carte ({cards.cost} PP l'una) si pagano con i PP rimasti."},
    {Rule::ProduceCentre,
     "Si produce almeno un'unità, in un'area in cui il giocatore controlla un centro. Le unità di terra compaiono lì."},
    {Rule::ProduceNewCentre, "Un centro resta inattivo nella fase di produzione in cui viene costruito."},
    {Rule::ProduceCapacity,
     "In una fase da un centro escono al massimo {production.capacity} unità, comprese quelle di mare."},
    {Rule::ProduceSea,
     "Le unità di mare compaiono in un'area di mare collegata al centro, libera o del giocatore. Quell'area va "
     "indicata se e solo se si producono unità di mare."},
    {Rule::BuildSite, "Un centro si costruisce in un'area di terra controllata dal giocatore."},
    {Rule::BuildOnePerArea, "Un'area ospita al massimo un centro."},
    {Rule::SupplyUnits,
     "Nessuno ha in gioco più unità di un tipo di quante ne conta la sua scorta. Le unità distrutte tornano nella "
     "scorta."},
    {Rule::SupplyCentres, "Il tabellone non ospita mai più di {centres.supply:centro/centri}."},
    {Rule::MoveLimit, "Il valore di movimento della carta indica quanti movimenti si possono compiere."},
    {Rule::MoveUnits,
     "Da ogni area di partenza si muove almeno un'unità, e il giocatore deve avere lì le unità che muove."},
    {Rule::MoveTerrain,
     "I movimenti aereo-terrestri, anfibi e strategici vanno da terra a terra; quelli marini da mare a mare."},
    {Rule::MoveDestination, "L'area di arrivo è libera o del giocatore, e non è una di quelle di partenza."},
    {Rule::MoveLandPath,
     "Un movimento aereo-terrestre segue una catena di aree di terra collegate; quelle intermedie sono tutte del "
     "giocatore."},
    {Rule::MoveSeaPath,
     "Un movimento marino segue una catena di aree di mare collegate; quelle intermedie sono libere o del giocatore."},
    {Rule::MoveAmphibiousRoute,
     "Un movimento anfibio segue una rotta navale: una catena di aree di mare collegate, ciascuna con un trasporto del "
     "giocatore. I trasporti restano dove sono."},
    {Rule::MoveStrategic,
     "Un movimento strategico porta solo unità strategiche, da una o più aree e a qualsiasi distanza, verso una sola "
     "destinazione. Conta come un movimento."},
    {Rule::MoveLockedCapital,
     "{movement.locked_capitals:Regola non in uso: in una capitale attiva rimasta vuota si può entrare.|Nessun "
     "movimento termina in una capitale attiva libera, tranne la propria, finché chi muove non potrebbe attaccarla.}"},
    {Rule::MoveGarrison,
     "{movement.garrison:Regola non in uso: un movimento o un attacco può svuotare l'area di partenza.|Un movimento da "
     "terra, come un attacco aereo-terrestre o anfibio, lascia almeno un'unità in ogni area di partenza.}"},
    {Rule::AttackLimit,
     "Il valore di combattimento della carta indica quanti attacchi si possono compiere, di qualsiasi tipo."},
    {Rule::AttackUnits,
     "L'attaccante sceglie almeno un'unità tra quelle che ha nell'area di partenza e che sono adatte a quel tipo di "
     "attacco. Combattono soltanto queste, contro tutte le unità del bersaglio."},
    {Rule::AttackTerrain,
     "Gli attacchi aereo-terrestri e anfibi vanno da terra a terra, quelli navali da mare a mare, quelli via mare da "
     "mare a terra, e la lotta ai sottomarini da terra a mare."},
    {Rule::AttackTarget, "Il bersaglio è controllato da un altro giocatore o dai neutrali."},
    {Rule::AttackAdjacent,
     "In un attacco aereo-terrestre, in uno via mare e nella lotta ai sottomarini, l'area di partenza è collegata al "
     "bersaglio."},
    {Rule::AttackAmphibiousRoute,
     "Un attacco anfibio segue una rotta navale: una catena di aree di mare collegate, ciascuna con un trasporto "
     "dell'attaccante."},
    {Rule::AttackNavalPath,
     "Un attacco navale segue una catena di aree di mare collegate; quelle intermedie sono libere o dell'attaccante."},
    {Rule::AttackTruce,
     "{combat.truce_rounds:Regola non in uso: centri e giacimenti VK sono attaccabili fin dal round 1.|Nel round 1 "
     "un'area con un centro o un giacimento VK non è attaccabile, chiunque la controlli.|Dal round 1 al round "
     "{combat.truce_rounds} un'area con un centro o un giacimento VK non è attaccabile, chiunque la controlli.}"},
    {Rule::AttackCapitalLock,
     "Una capitale attiva è attaccabile soltanto quando {combat.capital_lock_opens_for:qualcuno|l'attaccante} ha "
     "almeno {combat.capital_lock} PV."},
    {Rule::AttackRepeat,
     "{combat.repeat_attacks:In un turno si attacca al massimo una volta lo stesso bersaglio dalla stessa area.|Regola "
     "non in uso: un attacco si può ripetere nello stesso turno.}"},
    {Rule::BattleInitiative,
     "In un attacco aereo-terrestre o anfibio l'attaccante lancia per primo se l'iniziativa totale delle unità scelte "
     "supera quella dei difensori. Altrimenti comincia il difensore. Poi le due parti si alternano."},
    {Rule::BattleCapitalInitiative,
     "{combat.capital_initiative:In un attacco aereo-terrestre o anfibio chi difende una capitale attiva lancia sempre "
     "per primo.|In un attacco aereo-terrestre o anfibio chi difende una capitale attiva lancia sempre per primo. Così "
     "anche chi attacca da una capitale attiva, se il bersaglio non lo è a sua volta.|Regola non in uso: le capitali "
     "non influiscono su chi lancia per primo.}"},
    {Rule::BattleSimultaneous,
     "In un attacco navale un solo lancio dà i colpi di entrambe le parti, con i dadi che avevano prima di lanciare. "
     "Negli altri combattimenti un lancio dà i colpi di una parte sola."},
    {Rule::BattleDice,
     "Ogni parte lancia i dadi delle sue unità ancora in combattimento, e ottiene al massimo un colpo per dado. Un "
     "dado va a segno con {die.hits:faccia/facce} su {die.sides}. Chi non ha dadi lancia comunque, a vuoto."},
    {Rule::BattleCentreDice,
     "In un attacco aereo-terrestre o anfibio chi difende un centro lancia {centres.defence_dice:dado/dadi} in più."},
    {Rule::BattleCasualties,
     "Ogni colpo distrugge un'unità nemica in combattimento; i colpi in eccesso vanno perduti. Chi sceglie le perdite "
     "indica esattamente altrettante unità presenti. In mancanza di scelta, ogni colpo elimina l'unità più costosa tra "
     "quelle senza scudo."},
    {Rule::BattleShield,
     "Un'unità non viene distrutta finché al suo fianco combatte un'unità che le fa da scudo. Gli scudi distrutti "
     "dallo stesso lancio non contano più.{combat.strike_shields: Nell'attacco via mare e nella lotta ai sottomarini "
     "nessuna unità è protetta.|}"},
    {Rule::BattleStrike,
     "L'attacco via mare e la lotta ai sottomarini consistono in un solo lancio dell'attaccante, senza risposta. "
     "Gli attaccanti restano dove sono, e un bersaglio svuotato diventa libero."},
    {Rule::BattleCapture,
     "Se non restano difensori, gli attaccanti ancora in combattimento entrano nel bersaglio. Se non restano "
     "attaccanti, l'attacco è respinto. Se non resta nessuno, il bersaglio diventa libero."},
    {Rule::CeasefireLand,
     "{ceasefire.rolls:Un attacco aereo-terrestre o anfibio non prevede il cessate il fuoco, a meno che un lancio "
     "lasci entrambe le parti senza dadi.|Un attacco aereo-terrestre o anfibio si ferma {ceasefire.count:dopo "
     "{ceasefire.rolls:lancio/lanci} a vuoto di fila, contando quelli di entrambe le parti|quando una delle parti ha "
     "fatto {ceasefire.rolls:lancio/lanci} a vuoto di fila|dopo {ceasefire.rolls:lancio/lanci} a vuoto in tutto, "
     "contando quelli di entrambe le parti}. Gli attaccanti restano nell'area di partenza.}"},
    {Rule::CeasefireNaval,
     "{ceasefire.rolls:Un attacco navale non prevede il cessate il fuoco, a meno che un lancio lasci entrambe le parti "
     "senza dadi.|Un attacco navale si ferma dopo {ceasefire.rolls:scambio/scambi}{ceasefire.naval: di fila in cui "
     "nessuno va a segno|, con o senza colpi, se entrambe le parti hanno ancora unità in combattimento}.}"},
    {Rule::CeasefireAmphibious,
     "In caso di cessate il fuoco, le unità di un attacco anfibio {ceasefire.amphibious:si salvano|ancora in "
     "combattimento sono perdute}."},
    {Rule::RetreatTiming,
     "Finché non si lanciano i dadi, {retreat.who:ciascuna parte|soltanto la parte a cui tocca (in mare, "
     "ciascuna)|soltanto l'attaccante} può far ritirare {retreat.units} unità per lancio."},
    {Rule::RetreatUnit, "L'unità che si ritira sta combattendo, e da quella parte."},
    {Rule::RetreatDestination,
     "L'attaccante si ritira nell'area di partenza. Il difensore si ritira in un'altra area dello stesso terreno, "
     "libera o sua, collegata al bersaglio oppure, a terra, unita a esso da una sua rotta navale."},
    {Rule::RetreatSeaRoute,
     "{retreat.sea_route:Una ritirata possibile solo per mare termina su una delle coste più vicine: nessuna area di "
     "terra libera o propria dista dal bersaglio una rotta navale più corta.|Regola non in uso: per ritirarsi vale "
     "qualsiasi rotta navale del difensore.}"},
    {Rule::RetreatAmphibious, "Chi conduce un attacco anfibio non si ritira mai. Chi lo subisce può farlo."},
    {Rule::RetreatStrike, "Nessuno si ritira da un attacco via mare o dalla lotta ai sottomarini."},
    {Rule::RetreatNeutral, "I neutrali non si ritirano mai."},
    {Rule::ScoreCapitals,
     "Ogni capitale attiva controllata, propria o conquistata, vale {scoring.capital} PV a round. Le altre capitali "
     "non valgono nulla."},
    {Rule::ScoreSupremacy,
     "Ogni supremazia (più aree di terra, più aree di mare, più centri) vale {scoring.supremacy} PV a round. Al "
     "conteggio la ottiene chi è in testa da solo. I neutrali non concorrono, e con un totale di 0 non la si ha mai."},
    {Rule::ScoreSupremacyTie,
     "Se più giocatori sono in testa alla pari, la supremazia resta a chi la detiene, purché sia uno di loro. "
     "Altrimenti rimane vacante."},
    {Rule::ScoreVk,
     "{scoring.vk_per_point:Regola non in uso: i giacimenti VK non danno PV.|Ogni giacimento VK controllato vale 1 PV "
     "a round.|Si guadagna 1 PV a round per ogni gruppo completo di {scoring.vk_per_point} giacimenti VK "
     "controllati.}"},
    {Rule::ScoreVictory,
     "Dopo il conteggio si qualifica chi ha almeno {victory.vp} PV{victory.needs_capital:| e controlla una capitale "
     "attiva}. Se qualcuno si qualifica la partita finisce, e tra i qualificati vince chi ha più PV."},
    {Rule::ScoreLastRound,
     "{victory.max_rounds:Regola non in uso: si gioca finché qualcuno si qualifica per la vittoria.|Se al conteggio "
     "del round {victory.max_rounds} o di uno successivo nessuno si qualifica, la partita finisce e vince chi ha più "
     "PV.}"},
};

}  // namespace

std::string_view italian_pattern(Rule rule) {
    for (const auto& [translated, pattern] : kItalianRules) {
        if (translated == rule) {
            return pattern;
        }
    }
    return {};
}

}  // namespace dust
