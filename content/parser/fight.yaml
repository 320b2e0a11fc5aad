# What a line means in a fight, when no verb can read it. phrases.yaml explains the rows, and deeds.yaml has the ~kinds.

# Before the verb, which would take these wrongly.
free fight order first:
  - do: approach {ground}; hide
    to: ^hide in/into/among/under GROUND $
  - do: use {spell} on {foe/hero}
    to: ^SPELL FOE/HERO GROUND? $
  - do: improvise appeal at {foe}
    to: ^hit on FOE, ^strike deal/bargain
  - do: punch {foe} | improvise brawl at {foe}
    to: ^punch FOE? ~body? $
  - do: approach
    to: ^move/go/push/press/close up/in/forward/forwards $
  - do: approach?
    to: ^step up/in/forward/forwards $
  - do: retreat
    to: ^step/move/jump/leap/hop back/away $
  - show: Take your time. Nothing happens until you say so. {ways}
    to: wait wait
  - do: retreat?
    to: ^keep/stay out melee/reach/range/trouble/danger/way FOE? $
  - do: approach {foe}?
    to: ^run up FOE? $
  - do: improvise vantage
    to: ^jump/hop/leap up? on/onto GROUND $
  - do: take?
    to: ^pick up whatever/thing
  - do: retreat
    to: ^get/jump/step out way/reach/range FOE? $
  - do: approach {foe}?
    to: ^intercept FOE, ^cut FOE off $, ^cut off FOE $, ^get across/on/over/under/up FOE $
  - do: intimidate {foe}? | improvise antic at {foe}
    to: ^point/level ~weapon/WEAPON FOE?
  - do: surrender?
    to: ^lay/throw down ~weapon/arms $
  - do: stand
    to: ^get off floor/ground $
  - do: lie
    to: ^flatten myself/himself/herself $
  - do: defend
    to: ^stand ground/firm/fast $
  - do: improvise antic at {foe}
    to: ^bow to/before/down/low FOE?
  - do: improvise taunt at {foe}
    to: ^throw down gauntlet/glove FOE?, ^accept duel/challenge FOE?
  - do: hint
    to: ^tip $
  - do: retreat
    to: ^back up/off/away NUMBER feet? square? step? $
  - do: improvise antic at {foe}
    to: ^shoot/give/throw FOE look/glance/glare/smile/wink/finger
  - say: '`flee` runs away, `dash` buys a second move, and `run c3` runs to a square.'
    to: ^run $
  - say: '`retreat` backs away from the enemy, and `undo` takes back a command.'
    to: ^go back step? $
  - say: Name the square to climb to, as in `move c3`. Any climbing is done on the way.
    to: ^climb up/down $
  - do: load
    to: ^reload GEAR? ~weapon? $
  - say: Bows load themselves here, so just `attack`.
    to: ^reload GEAR/~weapon
  - do: assist {hero}
    to: ^use/take help action HERO? $

fight question first:
  - do: roll-call {foe}
    to: ^what/whats/who/whos FOE $
  - do: look {ground}
    to: ^where/wheres/how GROUND far? it? away? $

free fight wondering first:
  - do: reach {hero} {square}
    to: can HERO? reach/get SQUARE
  - do: reach {hero} {ground}
    to: can HERO? reach/get GROUND
  - do: reach {foe}
    to: ^FOE reach/hit/attack/get/see/shoot me/us/HERO, can see FOE here?
  - do: odds {foe}
    to: ^reach FOE turn? attack? still?, ^get to FOE
  - do: rules line of sight
    to: ^~shoot past/through/over HERO
  - do: roll-call {foe}
    to: ^outrun/outpace FOE, ^FOE
  - do: rules actions
    to: ^move/attack after/before/also/still/and/then attack/move, same turn, ^move/attack twice, ^move $, ^split move/movement
  - do: flee
    to: ^run $, ^still/just retreat/run/flee/escape/leave away? $
  - do: rules morale
    to: if kill FOE
  - do: rules falling
    to: if fall
  - do: rules dying
    to: if die/drop/down $
  - do: rules endings
    to: if lose $
  - do: rules terrain
    to: ^swim/climb/wade $
  - do: look
    to: ^see $, ^still act/move/go

free fight speech:
  - use: written
  - use: tricks
  - do: hint
    to: ^what do you suggest/recommend/think/advise, ^what would you do
  - say: '`end` lets the turn pass to the enemy, and `defend` first puts a hero on guard.'
    to: ^your turn/move/go $
  # By the verb
  - do: improvise appeal at {foe}
    to: ^who/what/how/where/why FOE?, ^FOE who/what/how/where/why you, persuasion/diplomacy FOE?
  - do: improvise bluff at {foe}
    to: deception FOE?
  - do: improvise taunt at {foe}
    to: ^taunt FOE so/into/until
  - do: intimidate {foe}! | improvise taunt at {foe}
    to: ^taunt FOE $
  - do: intimidate {foe}! | improvise antic at {foe}
    to: ^threaten/intimidate FOE, ^scare/frighten FOE $
  - do: bribe {foe} with {number} | improvise appeal at {foe}
    to: ^offer to pay FOE? NUMBER?, ^offer double/triple/twice FOE?
  - do: improvise appeal at {foe}
    to: ^offer to FOE?
  - do: bribe {foe} with {number} | improvise appeal at {foe}
    to: ^~bribe FOE? NUMBER?, ^offer/promise/give/hand/slip ~money FOE? NUMBER?
  - do: improvise bluff at {foe}
    to: ^~deceive FOE?, ^convince FOE that
  - do: improvise taunt at {foe}
    to: ^~taunt FOE?, ^call FOE a/an/names
  - do: intimidate {foe}? | improvise antic at {foe}
    to: ^~threaten FOE?, ^~say ~threaten FOE, intimidation FOE?
  - do: demand {foe}? | improvise appeal at {foe}
    to: ^~persuade ~yielding FOE?
  - do: improvise appeal at {foe}
    to: ^~persuade FOE?
  - do: help {hero}?
    to: ^~say HERO to/that/encouragement, ^~say HERO $
  - do: improvise hail
    to: ^~say BYSTANDER, ^shout/yell/call/cry/scream for help/aid/guards/watch
  # By what is said
  - do: improvise distract at {foe}
    to: ~alarm FOE?
  - do: improvise appeal at {foe}
    to: how much ~bribe you FOE?
  - do: bribe {foe} with {number} | improvise appeal at {foe}
    to: ill/well/can/will ~bribe FOE? NUMBER?, NUMBER ~money FOE?, heres/take ~money FOE?, name your price FOE?
  - do: intimidate {foe}? | improvise antic at {foe}
    to: or ill/well/else/i/we/die FOE?, ill/well/will/gonna ~menace/~strike/~break/~burn FOE?
  - do: demand {foe}? | intimidate {foe}? | improvise appeal at {foe}
    to: ~yielding FOE?
  - do: improvise taunt at {foe}
    to: ~insult FOE?
  - do: improvise bluff at {foe}
    to: ^~say that FOE?, wrong/lied/lying/outnumbered/surrounded/army FOE?, not me/us FOE?
  - do: improvise appeal at {foe}
    to: no/any harm/trouble FOE?, dont want FOE?, please FOE?
  - do: intimidate {foe}? | improvise antic at {foe}
    to: ~menace FOE?
  - do: improvise appeal at {foe}
    to: ^ask/question/interrogate/greet/hail/talk/speak/chat/order/command/suggest/propose FOE?, ^~say FOE to,
      ~plea FOE?

free fight speech last:
  - do: improvise appeal at {foe}
    to: FOE?

free fight command:
  # Waiting on something
  - do: ready cast with {gear}
    to: ^ready/prepare/hold/if/when/wait GEAR? cast/spell
  - do: ready attack with {gear}?
    to: ^ready/prepare/hold/if/when/wait FOE attack/swing/strike GEAR?
  - do: ready approach with {gear}
    to: ^ready/prepare/overwatch ~strike/~shoot/action/GEAR GEAR? ~go? ~near? FOE? action? gets?, ^hold action/attack/shot/fire GEAR? ~go? ~near? FOE? until?,
      ^wait come/close/closer/approach/range GEAR?
  - do: ready approach with {gear}?
    to: ^if/when/once/as ~go/~near GEAR?, ^~strike/~shoot if/when/once/whoever/anyone/anything/first come/move/approach/enter/get/step GEAR?, as FOE/he/she/they come/pass/approach/enter GEAR?
  - say: An order cannot wait on an "if". `defend` waits on guard, and `rules actions` says what can be done out of turn.
    to: ^if/when/once/unless, ^~strike/~shoot if/when/once/unless, ^~strike/~shoot whoever/anyone/anything/first come/approach/enter/get/move,
      as FOE/he/she/they come/pass/approach/enter

free fight order:
  - say: There is nothing of the kind here. `inventory` lists what the party has.
    to: ~modern
  - say: Nobody in the party can do that. `spells` lists what they can.
    to: turn undead, detect magic, wild shape, lay on hands, divine smite, eldritch blast, magic missile, mage hand, counterspell,
      dispel, hold person

  # What the author wrote, and the heroes' own powers and gear
  - do: take {object}; throw {object} at {foe}
    to: ^~throw OBJECT FOE $
  - do: take {object}
    to: ^~grab/~steal OBJECT ~near? floor? ground? $
  - do: take {object}?
    to: ^~handle/~perform OBJECT $
  - do: take {object}
    to: ^go/dive/reach/lunge for OBJECT $
  - do: improvise swing at {foe} | improvise spring at {foe}
    to: ^swing/dangle from/across THING FOE?
  - use: written
  - say: '`subdue FOE` strikes to take one alive. Or hurt it, and then `demand` its surrender.'
    to: ^~capture/take/want/keep them/everyone/all ~mercy
  - do: subdue {foe} with {gear}?
    to: ^~capture FOE? GEAR? ~mercy? $, ^~strike/take/bring/knock FOE ~mercy GEAR? ~weapon? $, ^knock FOE out cold? GEAR? $,
      ^~strike ~mercy FOE? GEAR? ~weapon? $
  - do: '{action} {foe/hero}'
    to: ^use/take/do ACTION action FOE/HERO? $, ^use/spend action/turn ACTION FOE/HERO? $, ^use bonus/free/quick action ACTION FOE/HERO? $
  - do: draw {gear}
    to: ^use bonus/free/quick action draw GEAR $, ^switch/swap/change/pull/whip/take/get to/out GEAR $
  - do: throw {gear} at {foe/hero}
    to: ^~throw GEAR FOE/HERO? $
  - do: use {gear} on {foe/hero}
    to: ^GEAR FOE/HERO? ~body? place? everyone? $, ^~strike/~shoot/~magic/~heal/~burn/use/drink/swig/gulp/chug/down/sip GEAR FOE/HERO? $,
      ^~strike/~shoot/~magic/~heal/~burn FOE/HERO GEAR $, ^put/place GEAR on FOE/HERO $
  - do: use {gear} on {hero}?
    to: ^~give/pour HERO GEAR $, ^~give/pour GEAR HERO ~body? $
  - do: '{archer} improvise startle at {foe}'
    to: ^~shoot warning/over/above/past/sky ARCHER FOE?, ^~shoot in/into air ARCHER FOE?
  - do: '{action} {foe} with {gear}'
    to: ^ACTION FOE GEAR? $

  # Plain blows and holds
  - do: attack {foe}
    to: ^~strike FOE? off? $, ^get FOE $, ^throw punch/blow $, ^take/make/land/deliver swing/attack/stab/blow/strike FOE? $, ^go FOE kill $,
      ^run FOE through $, ^go all out FOE? $, ^keep/continue/start attacking/hitting/fighting/swinging FOE? $, ^go/run/move/walk/step ~strike FOE $, ^end FOE $, ^put FOE misery $,
      ^let FOE have it $, ^take/put FOE down good? $, ^cross/lock ~weapon FOE $, ^give FOE hell $, ^~strike ~weapon FOE $, ^~strike FOE with ~weapon $
  - do: attack {foe}?
    to: ^switch/change target FOE, toe to toe FOE, ^go for FOE $, ^go straight/right for FOE $, ^on FOE $, ^charge/kill FOE
  - do: attack {foe}; attack {foe}
    to: ^~strike FOE? twice $, ^~strike FOE two times $
  - do: shoot {foe}; shoot {foe}
    to: ^~shoot FOE? twice $, ^~shoot two ~missile/times FOE? $, ^~shoot FOE two times $
  - do: shoot {foe}
    to: ^~shoot FOE? ~missile? $, ^put/send/launch/sink/take/let ~missile FOE fly? $, ^take potshot FOE? $, ^keep/continue/start shooting/firing FOE? $,
      ^lay ~shoot FOE? $, ^~strike FOE ~missile $
  - do: flank {foe}; attack {foe}
    to: ^~strike FOE from/in ~round/back $
  - do: disarm {foe}
    to: ^~disarm FOE? GEAR? $, ^~steal/~dislodge FOE ~weapon hand? away? grip? $, ^~steal/~dislodge ~weapon from/out FOE hand? away? grip? $
  - do: disarm {foe}? | improvise snatch at {foe}
    to: ^~steal/~dislodge out/from hand/grip FOE?, ^~steal FOE ~weapon, ^~steal ~weapon from FOE, ^~disarm FOE?
  - do: shove {foe}
    to: ^~shove FOE off feet $, ^kick FOE shin/chest/stomach/belly $, ^~shove FOE back? away? aside? $
  - do: trip {foe}
    to: ^~trip FOE? ~legs? GEAR? $, ^knock/take/bring/put/throw/pull/drag/push FOE down/over/prone/ground/floor $,
      ^knock prone FOE $, ^go/aim/take/kick for/out FOE ~legs $, ^kick/take/knock FOE ~legs out $
  - do: shove {foe} into {ground}
    to: ^~shove/~throw FOE into/in/off/over/down GROUND $
  - do: grapple {foe}
    to: ^~grapple FOE down? ground? floor? $, ^hold FOE down/still/back $
  - do: grapple {foe}?
    to: ^tie FOE up $, ^tie up FOE $, ^~grapple FOE by/round/around

  # Friends
  - say: Shaking wakes nobody here. `rules incapacitated` says what does.
    to: ^wake/rouse HERO, HERO awake
  - do: heal {hero}
    to: ^~heal HERO? wound? $, ^need/want/needs healing/heal/potion $, ^get/bring HERO back/up feet? $
  - do: protect {hero}
    to: ^~guard HERO back? FOE? $, ^~go/put/throw between HERO FOE? $, ^~go/put/throw between FOE HERO $, ^~go/~spring front HERO $,
      ^keep HERO safe/alive $, ^keep FOE off/away HERO $, ^~go ~guard HERO $
  - do: protect {hero}?
    to: ^~guard/carry/drag/pull/pick/lift/rescue HERO, ^get/stand/step/move between HERO?, ^put myself between, ^take blow/hit HERO
  - do: help {hero}
    to: ^~help HERO action? attack? $
  - do: help {hero}?
    to: ^~help HERO, ^give HERO boost/hand/opening/advantage, ^set HERO up

  - do: close
    to: ^close/shut/slam door $
  - do: open
    to: ^open door $

  # Standing fast
  - do: hold-door | defend
    to: ^~guard/fill door/doorway/gap/bridge/entrance/gate/passage/chokepoint/choke point? $, ^stand in door/doorway/gap $,
      ^~back/back into doorway/gap
  - do: defend
    to: full/total defense/defence ~go? $, ^ready/raise/lift/use shield/guard $, ^hold/stand line/ground/firm/fast/position $,
      ^~go/fight/take/play/adopt defensive/defensively/defense/defence/safe stance? position? $, ^~guard/hunker myself? attack? blow? impact? $,
      ^keep guard/shield up $, ^~guard shield/GEAR $, ^defend/dodge until, ^defensive stance $
  - do: approach {ground}
    to: ^~guard GROUND way? $, ^block/cut way/path/escape/route GROUND $
  - do: approach {foe}?
    to: ^~guard/keep/~hamper FOE busy/occupied/off/escape/way/path/bay/retreat, ^hold/cut off FOE escape? retreat? $, ^tank FOE?
  - do: lie
    to: ^drop/lie/lay/fall/throw/hit/get flat/ground/floor/deck/dirt/belly/low myself? $
  - do: stand
    to: ^~go/pick/scramble/climb/rise feet back? $, ^get back up $
  - show: Staying put takes no order. `defend` waits on guard, and `end` lets the turn pass.
    to: ^stay/stand/remain/hold/keep put/here/still/where/quiet $
  - do: end
    to: ^end HERO turn $, ^their/enemy/enemys turn im? done? $, ^pass/skip/finish turn/go/round $
  - do: end?
    to: thats my/our turn, ^let FOE ~strike/come, ^~wait let/see, ^wait FOE? come? move? $, ^~wait nothing

  # Getting about
  - do: move {square}
    to: ^SQUARE $, ^~go/~cross/~climb SQUARE NUMBER? foot? feet? movement? use? $, ^NUMBER foot step SQUARE $,
      ^use movement ~go SQUARE $
  - do: move {square}
    to: ^~go GROUND to SQUARE ~round? past? $
  - do: '{hero} move {square}'
    to: ^HERO SQUARE $, ^send/put HERO SQUARE $
  - do: jump {square}
    to: ^~spring/long SQUARE jump? $
  - do: flee?
    to: ^~flee FOE? GROUND? front? back? fight? ~dash? $, ^~flee door/exit/window, ^run/make/head/~dash for door/exit,
      ^~go/~spring/~climb out door/exit/window
  - do: approach {hero}
    to: back to back HERO? stand? ~go? $, ^~go/~back to/near/next/by/beside/with/behind/around/on HERO ~near? $,
      ^~go/~back ~near HERO $, ^stand by/with HERO $, ^join/follow/escort HERO, ^stay/hide/get behind HERO $, ^stick/stay/keep together HERO? $, ^regroup HERO? $
  - do: '{hero} retreat'
    to: ^move/pull/get HERO ~away $
  - do: '{hero} approach {foe/ground}'
    to: ^move/send/get HERO FOE/GROUND ~near? $
  - do: flank {foe}
    to: ^~go/~spring/flank/get ~round FOE? ~round? back? left? right? position? $, ^~go/get FOE ~round/back $, ^circle/flank FOE? ~round? left? right? $,
      ^~go ~round back/side FOE? $
  - do: approach {ground}
    to: ^~back to/toward/towards/into GROUND $, ^stand by GROUND $
  - do: approach {foe}
    to: ^~go/~hide toward/towards FOE far? ~near? $
  - do: retreat
    to: ^~back FOE? NUMBER? ~away? ~near? feet? square? step? north? south? east? west? $, ^keep/open/put/get/make/create distance/space/room FOE? $,
      ^~go/take ~away FOE? step? few? $, ^~go out reach/range/melee/way/danger FOE? $, ^get FOE away $
  - do: retreat?
    to: ^~back
  - do: approach {ground}
    to: ^~spring/~duck/~cross in/into GROUND $
  - do: cover
    to: ^~duck/~go/take/find/seek/look ~cover low? $
  - do: cover!
    to: ^take cover from/against
  - do: cover | approach {ground}
    to: ^~duck/~go/take ~cover GROUND behind? low? $, ^~duck/~go behind/under GROUND $, ^~duck GROUND $
  - do: hide
    to: ^~hide shadow? dark? darkness? fog? sight? $
  - do: '{hero} approach {hero2}'
    to: ^move/get/put/send HERO behind/by/beside/to/near HERO $
  - do: approach {foe}?
    to: ^keep/stay/back/hide/vanish/blend FOE
  - do: approach {foe}
    to: ^~go/~hide FOE ~near? $, ^~go/~dash ~near NUMBER? far? belly? $, ^close $, ^~go up/toward/towards FOE
  - do: dash; approach {foe/hero/ground}
    to: ^~dash FOE/HERO/GROUND ~near? $
  - do: jump {across}
    to: ^~spring over/across ACROSS GROUND? gap? $, ^jump/leap/hurdle gap/pit/chasm/GROUND ACROSS $
  - do: approach {across}
    to: ^~cross ACROSS GROUND? $
  - do: approach {ground}
    to: ^~go/~hide/make/~dash to/toward/towards/for/into/in/on/onto/through/up/down/over/across/around/by/at/along GROUND ~near? back? $,
      ^approach/enter/~cross GROUND $
  - do: improvise vantage
    to: ^~go/~climb/take/find/seek ~height $
  - do: move {ground} | approach {ground}
    to: ^~climb GROUND top? $
  - do: improvise tumble at {foe}
    to: ^~go/dodge/duck/squeeze past/between/under/through/by FOE

  # Looking
  - do: search
    to: ^~look for trap/tripwire/hidden/ambush, ^make/roll perception check? $
  - do: ground
    to: ^~look for something/anything/cover/exit/way/weapon/useful/escape
  - do: why {foe}
    to: ^~look face/expression/eyes/intentions FOE, ^~look FOE face/expression/eyes/intentions/lying/bluffing, insight FOE
  - do: roll-call {foe}
    to: ^look/examine/study/inspect/watch/check/size/eye/observe/assess/gauge FOE, ^~look FOE $

  # Orders that these rules have no use for
  - say: '`heal` helps someone who is hurt, and `save as NAME` keeps a copy of the game.'
    to: ^save
  - say: A hero keeps what they wear. `drop` lets go of a weapon or an item.
    to: ^drop/discard ~worn $
  - say: Name the square to land on, as in `jump c3`. It must be in a straight line. {here}
    to: ^jump/leap/hop gap/pit/chasm $, ^jump/leap/hop across GROUND? $
  - say: There is a fight on. `flee` leaves it, and `move c3` crosses the ground.
    to: ^in/out/inside/outside/u/d $
  - say: 'Two cannot change places in one order: `move` each in turn. A friend can be walked through.'
    to: swap/switch/trade/change places/positions/with
  - say: Nobody needs turning by hand. `look FOE` shows whom it is fighting, `flank FOE` gets round it, and `rules flanking`
      says what that gains.
    to: ^face, ^rotate, ^turn around/left/right/north/south/east/west, ^turn to face, about turn
  - say: A turn cannot be put off. `ready` holds an action. `defend` waits on guard, and `end` lets the turn pass.
    to: ^delay/overwatch, hold action, ^ready/prepare ~strike/~shoot/action/GEAR
  - say: '`hide` or `flank FOE` first, and then `attack`: any edge is counted for you.'
    to: sneak/surprise attack
  - say: Left undone. Nothing happens until you say so. {ways}
    to: ^refuse/stop ~strike/~shoot
  - say: A plain `attack FOE` is a hero's best blow. `spells` lists any special ones.
    to: power/full/extra attack, reckless, recklessly, offhand, off hand, dual wield, two hand/handed, two-handed, both hands
  - say: '`end` lets the turn pass to the enemy, and `defend` first puts a hero on guard.'
    to: were/im done/finished, ^finished, thats all/it $, their turn
  - say: '`auto` lets the AI play this turn, and `ai HERO` hands it a hero for good.'
    to: autofight, auto fight, autobattle, the computer/ai
  - say: Move each hero in turn, as in `move c3`. A name in front says who.
    to: ^spread out, ^scatter $, ^split/fan up/out, ^formation, from each other
  - say: Start an order with a hero's name to say who acts. `look` shows whose turn it is.
    to: go first/second/next/last HERO? let? $, switch/change/other hero/character

  - do: improvise lob at {foe}
    to: ^~throw FOE with
  - do: improvise distract at {foe}
    to: ^~throw FOE a/some, ^~throw meat/food/bone/rations/jerky/sausage/cheese/scraps/bread/coin/purse FOE?
  - use: tricks

  # Rulings. The stunts are those at the end of content/generation/tricks.yaml.
  - do: '{archer} improvise startle at {foe}'
    to: ^~shoot near/off/out ARCHER FOE?, ^~shoot/pin ~worn/~weapon/THING ARCHER FOE?,
      ^pin FOE ~missile ARCHER
  - do: '{archer} improvise called-shot at {foe}'
    to: ^~shoot/put/send ~body ARCHER FOE?
  - do: improvise heave at {foe}
    to: ^~throw/~shove/swing/slam/bang/smash FOE into/at/onto/against/together, ^~throw/lift/flip FOE $, ^pick FOE up
  - do: shove {foe}?
    to: ^shove/push/barge/kick/ram FOE into/off/over/down/out/through
  - do: improvise snatch at {foe}
    to: ^~steal FOE ~worn/THING, ^~steal/~dislodge ~worn/THING from/off FOE, ^~steal the ~worn/~weapon FOE?,
      ^rob/pickpocket/mug/pants FOE, ^~steal FOE off/from/away, ^~dislodge FOE ~worn/THING off
  - do: improvise throttle at {foe}
    to: ^~throttle FOE?, ^~grapple/hold/put FOE ~body/~throttle
  - do: improvise brawl at {foe}
    to: ^~brawl FOE ~body? $, ^~brawl ~body FOE?, ^~brawl FOE ~body, ^~brawl $
  - do: improvise clout at {foe}
    to: ^~strike/~brawl FOE with/using, ^~strike/~break/swing/slam ~worn/THING over/on/at/into/against FOE, ^use ~worn/THING ~strike/~weapon FOE?
  - do: improvise called-blow at {foe}
    to: ^~strike/aim ~body FOE?, ^put/hold/press ~weapon ~body FOE?, ^called shot FOE?
  - do: improvise distract at {foe}
    to: ^~distract FOE?, ^~throw/~pour/~perform/make ~distract FOE?,
      ^get/make/set/turn FOE to/against/on FOE, ^break/disrupt concentration/spell/focus FOE?
  - do: intimidate {foe}? | improvise antic at {foe}
    to: ^~threaten FOE?, ^~perform/make/look/raise ~threaten/big/scary/tough/menacing/fierce FOE?, ^point ~weapon FOE?, battle/war cry FOE?, ^for the/king/glory/honor/honour
  - do: improvise taunt at {foe}
    to: ^~taunt FOE?, ^get/draw/grab FOE attention, FOE chase/attack/target me instead?, ^~perform attention FOE?
  - do: treat {hero} | improvise knack
    to: ^put/beat/stamp out ~fire HERO?, ^extinguish/snuff/quench HERO?
  - do: improvise knack
    to: ^light torch/lantern/lamp/candle, ^~pour myself, ^use GEAR as
  - do: improvise kindle at {foe} | improvise knack
    to: ^~burn FOE?, ^set/put/use ~fire FOE?
  - do: improvise hamper at {foe}
    to: ^~hamper FOE, ^~throw/drop/pull net/rope/chain/~worn over/round/around/on FOE
  - do: improvise drench at {foe} | improvise knack
    to: ^~pour FOE?, ^~throw/kick in/into face/eye FOE?, ^~throw air FOE?
  - say: Nothing changes hands in a fight, but `use ITEM on FRIEND` works.
    to: ^~give HERO, ^~throw to HERO
  - do: improvise lob at {foe} | improvise knack
    to: ^~throw FOE?
  - do: improvise spring at {foe}
    to: ^~spring/~climb FOE
  - do: improvise fortify
    to: ^~fortify THING/~worn/~body/door/window/way, ^use/~heave THING/~worn as/for/against shield/~cover/barricade/door, ^~duck behind/under/in/into THING
  - do: improvise upset at {foe} | improvise knack
    to: ^~heave THING/~worn FOE?, ^~heave on/onto/at/into FOE
  - do: improvise wreck at {foe} | improvise knack
    to: ^~break/~strike/~brawl THING/~worn/~weapon FOE?
  - do: improvise vantage
    to: ^~climb/~spring/~go on/onto/up/over/from/atop THING, ^~climb/~spring THING, ^~climb nearest/closest/tallest, ^~spring $
  - do: improvise bluff at {foe}
    to: ^~deceive FOE?, ^act/play FOE?
  - do: improvise antic at {foe} | improvise hail
    to: ^~perform FOE?, ^look/seem/appear harmless/innocent/friendly/weak/small/casual/busy/scared FOE?, ^raise/put hands/arms FOE?
  - do: improvise appeal at {foe}
    to: ^~say/~persuade FOE?
  - do: bribe {foe} with {number}
    to: ^~bribe FOE? NUMBER?
  - do: cover?
    to: ^~duck behind/under
  - do: approach {foe/ground}?
    to: ^~hide toward/towards FOE/GROUND
  - do: hide?
    to: ^~hide
  - do: improvise brawl at {foe}
    to: ^~brawl/~shove/~grapple/~trip FOE
  - do: improvise snatch at {foe} | improvise knack
    to: ^steal/rob/pilfer/nick/filch/loot FOE?
  - do: improvise knack
    to: ^~grab/~handle/~heave THING/~worn, ^~grab a/an/some/something
  - do: use {gear} on {foe/hero}?
    to: ^GEAR FOE/HERO?, ^~magic/use GEAR FOE/HERO?, FOE with GEAR
  - do: shoot {foe}?
    to: ^~shoot FOE
  - do: attack {foe}?
    to: ^~strike FOE
  - do: approach {foe/ground}?
    to: ^~go/~dash FOE/GROUND
  - say: That place is not marked on the map, so name a square in it, as in `move c3`; `map` shows them. {here}
    to: ^~go/~dash/~duck into/inside

# Questions, with or without a word to mark them as such.
fight any:
  - do: countdown
    to: do we need/have to kill, do we lose if, how long/many last/hold/survive, how many rounds/turns
  - do: goal
    to: objective/goal/mission, how/need/have/do win, supposed to, where need/have/supposed/meant go, what point
  - do: danger
    to: how tough/strong/dangerous they/these/those, biggest/worst/greatest/main/real/top/most threat/danger/dangerous/deadly,
      who/which/whos dangerous/threat/scariest/deadliest, who hits hardest, should worry/worried
  - do: hint
    to: should, best/better move/option/play/target/spell/choice/plan/tactic/strategy/bet, recommend/advice/advise/suggest,
      worth it, the plan $
  - do: rules actions
    to: bonus/quick/free/main action, move/attack after/before/also/still, same turn
  - do: '{hero} sheet'
    to: my/HERO ac/armor/armour/defense/defence/speed/level/class/stats/strength/weapon/skills/bonus/modifier/damage/attributes,
      what weapon i/HERO have, how fast/strong am/is i/HERO
  - do: ac {nearest}
    to: NEAREST ac/armor/armour/defense/defence, ac/armor/armour NEAREST, how hard NEAREST to hit, how hard to hit NEAREST, what need hit NEAREST?,
      ^what/whats ac/armor/armour class? NEAREST? $
  - do: initiative
    to: initiative, turn order, order of turns/play, who/whos goes/acts/moves/is next/first/after, whos next, whose turn next/after,
      when my/their/HERO/FOE turn, when FOE/HERO go/act $
  - do: look
    to: who most/least/fewest/highest/lowest hp/health/points, which most hurt, who/whos hasnt/still/left moved/acted/gone/move/act/go,
      who acted/gone, whose turn, what/which round $, winning/losing, ^who/whos fighting whom/who, how many enemies/foes left?, how many left $
  - do: status
    to: how many/much action/move/movement/mana/luck/reaction/slot, my/i/we/our/HERO hp/health/mana/luck left?, how am/are i/we,
      much/many health/hp/hits/points i/we/HERO, have i/HERO moved/acted/used, do i/HERO have action/move/movement/reaction left
  - do: why
    to: how much damage did, did that/it/i hit/hurt/work/miss, what did i/HERO/FOE roll, why did miss/fail
  - do: rules opportunity
    to: opportunity/aoo/provoke, free attack/swing/hit
  - do: rules falling
    to: if fall in/into/off, damage fall/drop
  - do: improvise appeal at {foe}
    to: can/could talk/negotiate/parley/reason FOE?
  - do: rules morale
    to: if/when leader/boss/FOE dies/falls/drops/dead/killed/down, if kill FOE, how make/get run/flee/surrender, how morale
  - do: goal
    to: if FOE escapes/gets
  - do: rules dying
    to: if/when i/we/HERO die/drop/down, at 0/zero
  - do: rules falling
    to: if fall
  - do: rules contests
    to: fall/falling damage
  - do: rules endings
    to: if we/i lose/flee/run/surrender
  - do: help subdue
    to: how take/capture/knock alive/out/prisoner
  - do: reach {hero} {square}
    to: reachable/threatened/threatens SQUARE?, threat/danger/movement/move range/map/zone, safe square, where can HERO? move/go/walk/get,
      how far can HERO? move/go/run, who can hit/reach/attack/get me/us/HERO, is SQUARE safe, am/is i/HERO safe/exposed/danger
  - do: reach {foe}
    to: can/will/could FOE reach/hit/attack/get/see/shoot me/us/HERO, line of sight FOE, los FOE, FOE seen/noticed/spotted, clear shot FOE
  - do: odds
    to: ^am i in range/reach $, who/what/which can i/HERO hit/reach/attack/shoot, anyone/anything in range/reach
  - do: odds {nearest}
    to: expected/average damage NEAREST, odds/chance/likely NEAREST, NEAREST in/within reach/range, in/within reach/range NEAREST
  - say: A risky order draws a strike or does other harm. `odds` before it, as in `odds attack FOE`, says what.
    to: risky
  - say: A percentage is the exact chance, and "needs 13" is the total that the die and its bonus must reach. `why` gives the whole
      sum of the last roll.
    to: needs mean, percent/percentage/brackets
  - say: That is the movement left this turn, in feet. A square is 5 feet across.
    to: ft/5ft/10ft/15ft/20ft/25ft/30ft/35ft/40ft
  - say: A foe's hit points are hidden. It goes from fresh to grazed, hurt and nearly done.
    to: what/whats fresh/grazed mean? $, what/whats nearly done mean? $
  - say: The list beside the map shows what each foe means to do next, and `why FOE` its reasons.
    to: coming/set/darting/aiming/circling for/on/at? mean
  - say: An arrow by a letter is the way that it faces, once it is in melee. `rules exposed` says why that matters.
    to: what arrow mean, which way facing, which side back/front
  - do: look
    to: who/whos aiming/targeting/coming/after me/us, marks/commas/dots/hashes/tildes/asterisks/stars/ampersands/underscore/letters/symbols, am/are/is flanked/surrounded/outnumbered
  - do: ground
    to: any/where/wheres/nearest ~cover/exit/~height, way out/across/in/round/around, what/whats/anything floor/lying/terrain/ground/scenery/environment,
      what/anything can use/throw/grab/climb/burn/swing/hide, anything/something/anywhere to/useful/flammable/heavy/loose,
      what/whats in/around room/here/us
  - do: clocks
    to: ^is/does/will CLOCK $, stop/delay/prevent CLOCK, that/this/the clock/timer/countdown
  - do: spells; inventory
    to: any/have/got healing
  - do: spells {hero}
    to: what spells/abilities/powers HERO?
  - do: rules {rule}
    to: RULE work/mean $, what does RULE do/give $, ^what/whats/explain RULE $

# At the open table, such a line is likelier to be the story.
free fight authored order last:
  - do: improvise antic at {foe}
    to: ^STRANGE/~handle FOE
  - do: improvise knack
    to: ^STRANGE THING

free fight order last:
  # Orders that there is no way to carry out as they stand
  - do: roll-call {foe}
    to: ^FOE $
  - do: look {hero/square/ground/object/thing}
    to: ^~look HERO/SQUARE/GROUND/OBJECT/THING, ^HERO/GROUND/OBJECT $
  - say: That is only scenery, and not on the map. `help FRIEND` favors a friend's next roll.
    to: ^~help/~heal/protect/guard THING
  - say: '`defend` guards a hero where they stand, and `end` lets the turn pass.'
    to: ^~wait/~guard
  - say: There is only the fight. `look` shows it, and `why FOE` what one of them intends.
    to: ^~sense
  - say: '`spells` lists what each hero can cast, and `cast SPELL at NAME` casts it.'
    to: ^~magic, aoe, area attack/effect
  - say: That must wait until the fight is over. `flee` leaves it.
    to: ^rest/sleep/camp/nap/sell/shop, short/long rest
  - say: There is no such foe in sight. {ways}
    to: ^~strike/~shoot $, ^~strike/~shoot the/a/an/one
  - say: '`flee` leaves the fight, and `retreat` backs away.'
    to: ^~flee
  - say: That place is not marked on the map, so name a square in it, as in `move c3`; `map` shows them. {here}
    to: ^~go/~dash/~climb/~cross/~duck/ride, ^~spring the/a/to/onto/into/over/from/off
  - say: There is no such thing here. {here} `improvise` lists what could be done.
    to: ^~heave/~break/~grab/~fortify/~handle the/a/an/some

free fight forbidding:
  - say: Left undone. `subdue FOE` takes one alive. Or hurt it, and then `demand` its surrender.
    to: kill

fight question:
  - do: look {object}
    to: what OBJECT do, ^what/whats OBJECT $
  - do: look {gear}
    to: how far throw GEAR, my/HERO GEAR, what/how GEAR do/work/cost/reach/go, range/damage/cost GEAR, GEAR range/damage/cost, ^what/whats GEAR $
  - do: spells {hero}
    to: what can HERO do, HERO spells/abilities/ability/powers/cast/magic, who can heal/cast
  - do: roll-call {foe}
    to: ^who/whos/which FOE $
  - do: rules {query}
    to: ^does/do GROUND QUERY
  - do: roll-call {foe}
    to: FOE
  - do: look {hero/ground/object}
    to: HERO/GROUND/OBJECT
  - do: roll-call
    to: how many $, ^who/whos $, ^what those/these thing? creature? $, anyone/anybody else/here/hidden/left, ^who/whos fighting/against/left/here/there
  - do: rules {query}
    to: ^how/when/does/do/is RULE QUERY
