# Ways of asking for each thing, where X is the name asked about. Model-written.
# A question goes to the intent whose phrasings it is most like, in meaning and in words.

attackers: |
  what eats X
  who eats X
  what feeds on X
  what preys on X
  what attacks X
  what kills X naturally
  what hunts X
  X is eaten by what
  what is X attacked by
  what is X preyed on by
  what are X parasitised by
  is X eaten by enemies
  are X attacked by enemies
  is X controlled by enemies
  does anything eat X
  will anything feed on X
  is there anything that preys upon X
  natural enemies of X
  what are the natural enemies of X
  X natural enemies
  X predators
  X parasitoids
  X enemies list
  X biocontrol agents
  predators of X
  enemies of X
  parasitoids of X
  list the predators and parasitoids of X
  name some beneficial insects that attack X
  does X have any natural enemies
  do X have predators
  which predators eat X
  which wasps parasitise X
  which parasitic wasps lay their eggs in X
  what parasitizes X
  egg parasitoids for X
  which fungi or viruses infect X
  is there a microbe or nematode that kills X
  entomopathogens of X
  what pathogens infect X
  which beneficials keep X in check
  what good bugs go after X
  what can I release against X
  which beneficial should I buy for X
  what should I introduce to control X biologically
  biological control agents for X
  which biocontrol agents work against X
  which organisms are used against X
  what is used against X
  antagonists of X
  can I control X with enemies
  what keeps X numbers down in nature
  which animals devour X
  friendly insects that would help with X
  pests of X
  X pests
  X diseases
  diseases of X
  what are the main pests of X
  which insects damage X
  what bugs get on X
  which pests attack X
  which pests feed on X
  what diseases affect X
  what diseases can X get
  which diseases does X suffer from
  what is X susceptible to
  what problems should I expect when growing X
  what pests and diseases should I watch out for in X
  list the insects that feed on X
  what can go wrong with X
  common threats to X
  pests found on X
  which pathogens infect X
  is X killed by enemies
  is X food for anything
  which insects are eating X

food: |
  what does X eat
  what do X eat
  what does X feed on
  what do X prey on
  what does X hunt
  what does X attack
  what does X kill
  what does X parasitise
  what does X infect
  X eats what
  X feeds on what
  X attacks which pests
  X prey
  X diet
  X hosts
  X host range
  X host plants
  X target pests
  prey of X
  food of X
  hosts of X
  what is the diet of X
  what are the host plants of X
  list the hosts of X
  name the prey of X
  what is eaten by X
  which pests are eaten by X
  which insects are parasitized by X
  which pests are controlled by X
  which crops are attacked by X
  crops affected by X
  plants damaged by X
  which pests does X control
  which pests can X help with
  which insects does X go after
  which insects does X lay its eggs in
  what is X used against
  what is X good for
  what is X for
  what is X released for
  what is X effective against
  what can I use X for
  against which pests does X work
  what will X clean up for me
  does X eat pests
  do X feed on pests
  does X control pests
  will X attack pests
  can X parasitise pests
  is X a predator of pests
  is X a natural enemy of pests
  is X a parasitoid of pests
  is X effective against pests
  which crops does X attack
  which crops does X damage
  what crops does X affect
  which plants does X infect
  what plants can get X
  which crops suffer from X
  which crops are at risk from X
  which crops are susceptible to X
  on which crops is X a pest
  what crops is X a problem on
  what other plants could X move to
  which plants host X
  does X attack crops
  can X infect crops
  is X a pest of crops
  is X a disease of crops
  can crops get X
  are crops a host of X
  will X spread to my crops
  which trees does X infest
  the plants that X infests
  what X can feed on
  what can X live on
  what is on the menu for X
  which crops can come down with X
  which other plants get X
  X is damaging to which crops
  X crops attacked
  on what vegetables is X found
  which crops is X found on
  list the X found
  which fruit trees and palms does X live on
  pests susceptible to X

cause: |
  what causes X
  what is the cause of X
  what is X caused by
  X cause
  X pathogen
  X causal agent
  cause of X
  causal organism of X
  which pathogen causes X
  which fungus is responsible for X
  what organism is behind X
  which bacterium gives X
  what virus causes X
  what is to blame for X
  what is the germ that brings on X
  name the pathogen of X
  is X a fungus or a bacterium
  is X fungal bacterial or viral
  is X caused by pathogens
  X is due to what
  X results from infection by what
  what disease does X cause
  which diseases are caused by X
  X causes which disease
  what disease is X responsible for
  what illness results from X
  does X cause diseases
  what germ is X
  X means which disease
  which disease does X give
  X comes from which fungus
  X which disease
  is X the cause of diseases

spread: |
  what spreads X
  what transmits X
  what carries X
  what is the vector of X
  X vector
  vectors of X
  which insect transmits X
  which insects carry X from plant to plant
  which pests spread X
  how is X spread
  how is X transmitted
  how does X get from one plant to another
  X is transmitted by which insect
  what is X spread by
  who passes on X
  which bug brings X into the field
  is X spread by pests
  is X vectored by insects
  name the carrier of X
  what does X transmit
  what does X spread
  which viruses does X carry
  which diseases are spread by X
  which pathogens are vectored by X
  viruses transmitted by X
  what diseases can X pass on
  is X a vector
  what can plants catch from X
  is X a vector of diseases
  does X transmit pathogens
  do X spread diseases
  can X carry any plant viruses
  X is a vector of what
  X is spread by who
  which bacterium does X infect plants with
  how does X get carried between fields
  what brings X in
  how did X get into my plants
  how does X move around

symptoms: |
  what are the symptoms of X
  X symptoms
  X signs
  X damage
  symptoms of X
  signs of X
  what does X look like
  what does X damage look like
  what damage does X do
  what harm do X cause
  what kind of injury does X cause
  what does X do to the plant
  what happens to plants with X
  how do I recognise X
  how can I identify X in the field
  how do I know if I have X
  how can I tell that my plants have X
  how would I spot X
  how does X show itself
  how does X appear on the leaves
  describe the symptoms of X
  describe the damage caused by X
  what would I see if X were present
  what are the telltale signs of an X infestation
  what should I look for to confirm X
  visible evidence of X attack
  how to diagnose X
  what traces does X leave
  how does X show up
  what gives X away
  how does infection with X manifest

manage: |
  how do I manage X
  how do I control X
  how to get rid of X
  how can I stop X
  how do I prevent X
  how do I treat X
  how to deal with X
  how can I fight X
  how to cure X
  how do I kill X
  how can I avoid X next season
  how do I protect my crop from X
  how do I keep X away
  how can I reduce X damage
  how do I stop X spreading
  how is X managed
  what should I do about X
  what can I do about X
  what can be done against X
  what do I do now that I have X
  what is the best way to handle X
  what are my options for X
  what are the next steps for X
  X control
  X management
  X treatment
  X prevention
  X remedy
  control measures for X
  cultural practices against X
  physical barriers for X
  non chemical control of X
  organic ways to tackle X
  integrated pest management for X
  ipm plan for X
  how do I control X without spraying
  alternatives to pesticides for X
  any advice on X
  tips for dealing with X
  help with X
  where do I go from here with X
  what now about X
  how is X kept out
  give me recommendations for X
  I need a solution for X
  does crop rotation help against X
  should I remove plants with X
  how do I attract X
  how can I conserve and encourage X
  how do I keep X in my field

monitor: |
  how do I monitor X
  how to scout for X
  X monitoring
  X scouting
  how should I check for X
  how do I sample for X
  how can I detect X early
  what traps should I use for X
  how do I trap X to see if it is there
  where and when should I inspect for X
  how often should I look for X
  how do I keep track of X numbers
  how do I keep an eye on X
  surveillance methods for X
  how do I count X
  how do I find out whether X is building up
  best way to survey for X

conditions: |
  what conditions favour X
  what weather favors X
  what favours X
  what makes X worse
  what encourages X
  what promotes X outbreaks
  what triggers X
  when is X most likely
  when is the risk of X highest
  when does X flare up
  under what conditions does X thrive
  what weather does X like
  in what kind of season is X a problem
  X risk factors
  X favourable conditions
  which factors increase X
  why do I keep getting X
  why is X so bad this year
  does wet weather make X worse
  is X favoured by humidity
  does too much nitrogen increase X
  what environment suits X

parts: |
  which part of the plant does X attack
  what plant parts are affected by X
  where on the plant is X found
  where on the plant do I find X
  does X attack the roots or the leaves
  which organs does X damage

competitors: |
  what competes with X
  who are the competitors of X
  what does X compete with
  which species displace X
  does X compete with pests

identity: |
  X
  what is X
  what are X
  what is an X
  tell me about X
  information on X
  explain X
  what do you know about X
  what kind of organism is X
  what is the scientific name of X
  X latin name
  what is the common name of X
  what else is X called
  what is the current name for X
  what family does X belong to
  which order is X in
  what is the taxonomy of X
  is X a pest
  is X beneficial
  is X good or bad for my crop
  is X a friend or a foe
  is X harmful or helpful
  should I worry about X
  list X
  name X
  name some X
  give me X
  show me all X
  can you tell me X
  I want to know X
  I need a list of X
  which are the main X
  who are X
  are there any X
  do you know any X
  is there X that I could release
  are there X that I can use
  what are X that I should watch out for
  which crops are X
  which insects are X
  which species are known as X
  which one is X

diagnose: |
  what is wrong with my X
  what is this on my X
  what could it be
  what is it
  what is this
  what disease is this
  what pest is this
  what is doing this
  what is causing this
  any idea what that is
  can you diagnose it
  what do I have
  my X leaves have brown spots with yellow edges
  why are the leaves of my X turning yellow and curling
  what causes holes in X fruit
  what is making tunnels in my X stems
  something is chewing the leaves of my X
  white coating on X leaves
  X plants wilting suddenly and dying
  dark sunken patches on X
  I see orange pustules under the leaves
  tiny insects and sticky leaves on X
  which disease makes rings on X leaves
  seedlings cut off at the base
  roots of X are swollen and rotting

unsupported: |
  how long does X live
  what is the lifespan of X
  what is the life cycle of X
  how many eggs does X lay
  how many generations does X have a year
  how long do X eggs take to hatch
  how big is X
  how much does X weigh
  what size and colour is an adult X
  how many legs does X have
  how far can X fly
  how fast does X move
  how do X mate and reproduce
  how does X survive the winter
  how long does X survive in the soil
  at what temperature does X die
  how many pests does X eat per day
  where does X come from
  where is X native to
  where is X found
  what is the origin of X
  in which countries is X found
  is X present in my region
  what is the distribution of X
  when was X first discovered
  when did X arrive in Africa
  who first described X
  what is the history of X
  what does the name X mean
  why is X called that
  how much does X cost
  what is the price of X
  where can I buy X
  which company sells X
  how many X should I release per hectare
  how do I rear and store X
  what is the economic threshold for X
  how many X per plant before I act
  how much yield is lost to X
  what percentage loss does X cause
  what does X cost the economy each year
  is X a notifiable quarantine organism by law
  do I need a permit to import X
  is it legal to release X
  does insurance cover X
  can X bite people
  is X dangerous to humans or pets
  is X toxic to livestock
  is it safe to eat fruit with X
  can I eat X
  what is the genome size of X
  how many chromosomes does X have
  which genes give resistance to X
  what is the chemical formula of the X pheromone
  will climate change affect X
  will there be X in my field next week
  when should I plant X
  when do I harvest X
  how do I grow X
  how much water does X need
  what fertiliser is best for X
  what is the best variety of X
  what spacing should I use for X
  what is the yield of X
  how do I cook X
  write a poem about X
  what is the weather tomorrow
  what is the capital of France
  who won the football match
  how do I fix my tractor
  tell me a joke
  hello how are you
  what time is it
  how do I apply for a farm loan
