# Words that point to an intent, whatever the rest of the question is like. Model-written.

attackers: >
  enem* predator* parasitoid* hyperparasit* antagonis* biocontrol* entomopath* nemesis* beneficials* wasp*
  friend* ally allies
food: >
  host* prey diets? menus? susceptib* vulnerab* cultivations* target* victim* infest* bother* grower*
cause: >
  caus* aetiolog* etiolog* responsib* culprit* germs? pathogen* leads? behind* blame*
spread: >
  vector* transmi* carri* carry* spread* disseminat* propagat* moving* bring* catch* contract* inoculat*
symptoms: >
  symptom* signs? recogni* identif* appear* distinguish* feature* manifest* telltale* clinical* injur*
  giveaway* mess evidence* lesion*
manage: >
  manag* prevent* rid treat* cures? remed* protect* combat* tackl* eradicat* suppress* defend* sanit* rotat*
  measure* advice* recommend* action* conserv* attract* kept barrier* ipm
monitor: >
  monitor* scout* sampl* survey* surveil* trap* inspect* detect* counts? tracks? building*
conditions: >
  condition* weather* favo* climat* humid* thriv* worse* flare* outbreak* predispos* conducive* trigger*
  environment* factor*
competitors: compet* rival* displac*
identity: scientific* latin* family* taxonom* classif* synonym*
unsupported: >
  lifespan* longevity* cost* price* dollar* euros? cheap* expens* buys? purchas* supplier* poisonous* toxic* venom*
  bites? stings? dogs? cats? pets? human* allerg* legal* laws? permit* regulat* nativ* origin* countr* continent*
  yield* loss* threshold* genom* chromosom* genes? histor* etymolog* discover* generations* centimet*
  millimet* wingspan* weighs? recipe* cook* taste* variet* fertili* forecast* subsid* export* degrees*
