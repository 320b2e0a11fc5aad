# Cues in a question about a fight. An answer asks which lists have an entry in the line, in any form of the word,
# to learn what is wanted and whether the truth is a yes or a no. With no cue it gives the facts and neither.

# A line wants a yes or a no if the first of these words in it is `polar`, or if it opens with a `clipped`.
polar: is, are, am, was, were, do, does, did, can, could, will, would, has, have, should
clipped: any, anything, anyone, anybody, got
open: what, whats, which, who, whos, whose, where, wheres, when, why, how, hows, tell, show, cant, dont, doesnt, isnt, arent, wont

# Whom it is about.
i: i, im
me: me, i, im
we: we, us, our, either of us, everyone
which: which, who, whos
who: who, whos, anyone, anybody, someone
everyone: they, them, their, theyre, enemies, foes, everyone, nearest, closest
vanishing: did, gone, vanish, disappear, last seen

# Health and nerve.
points: hp, hit point, hit points, hitpoints, health, how much, how many
dying: nearly, almost, last legs, deaths door, about to, close to
dead: dead
alive: alive, breathing, kicking, one piece
unhurt: unhurt, full health, unharmed, fresh
hurt: hurt, wounded, injured, bloodied, scratched, flagging
falling: kill, die, fall, drop, goes down, go down, dead, take out, taking out, downed, pit, hole, edge
scared: scared, afraid, frightened, shaken, wavering, nervous, rattled, spooked, panic, cowed
running: run, flee, break, rout, bolt, scatter, escape, retreat, get away, leg it, scarper, surrender, give up, yield, quit, way out
yielding: surrender, give up, yield
outnumbered: outnumbered
alone: alone, last one, on his own, on her own, only one
bluffing: bluffing, lying, faking, feint
hostile: hostile to us, enemies of ours, attack us
after: after, coming for, going for, aiming, targeting
rivals: each other, one another, three-way
together: together, same side, allies, allied, in league, one gang, one of them
leading: leader, in charge, boss, orders, alpha, chief, leads
speaking: speak, understand, language, tongue, communicate, it talk
talking: talk, reason, negotiate, parley, bribe, bought, deal, listen, bargain, diplomacy, truce, peacefully, persuasion

# Arms and defences.
loading: reload, reloading, load
casting: cast, casting, caster, spell, magic
shooting: shoot, shot, ranged, bow, archer, aiming, arrow, range
resisting: resist, resistant, resistance, immune, immunity, fireproof, shrug
weak: weak, weakness, weaknesses, vulnerable, vulnerability, soft, extra
harming: hurt, harm, work, burn
incoming: hits me, hit me, hits us, hit us, do to me, do to us
damage: damage, hurt, hard
sneaking: sneak, backstab
favored: advantage, favored, favoured, bonus, flanking, edge
hindered: disadvantage, hindered, penalty
killing: kill, finish, one-shot, one hit, drop

# Moving, reaching and seeing.
too_big: too big, too large, too wide, too fat
fitting: fit, squeeze, too big, too large, too wide, too fat, through the door, follow us in
flying: fly, flies, wings, hover, take off
faster: faster, quicker
slower: slower
slow: slow, difficult, extra movement
crossing: cross, wade, swim, climb, walk through, get over, passable
safe: safe, safely, out of danger, harms way
beyond: out of range, out of reach, out of my, out of its, out of his, out of her, out of their, out of bowshot, too far, beyond
reaching: reach, range, hit, get to, get at, make it, attack, shoot, strike, close enough, near enough, catch, charge, climb, get up, get there
standing: from here, adjacent, without moving
attacking: attack, hit, strike
unseen: hidden, unseen, undetected, out of sight
noticed: see me, see us, seen us, seen me, spotted, noticed, aware, clocked
blocked: block, blocked, obstructed, in the way, solid
seeing: see, sight, clear, los, eyes on, visible, view, angle, line
trapped: trapped, too late
outrunning: outrun, outpace, lose them, shake them, make it
passing: past, round, around, through, by them
provoking: provoke, opportunity, free, swing, strike, aoo, trigger, attack

# The turn.
used: used, already, spent, moved, acted, gone, burn
reaction: reaction, quick
minor: bonus, minor, swift, free action
moving: move, moved, movement, steps
acting: action, attack, act, acted, gone, anything

# The ground. Those from `loose` on are the ids of the materials in generation/tricks.yaml.
cover: cover, hide, behind, backs to, duck
exit: exit, door, doorway, way out, ways out, escape
useful: useful, usable, handy, interesting, interact
another: other, another, back, second
jumping: jump, leap
measuring: how
inside: whats in, what is in, inside, contain, full, empty
loose: sand, dirt, dust, gravel, scoop
handy: throw, chuck, weapon, pick up, grab, improvised, lying
heavy: heavy, bar the, block the, tip, topple, push over, flip, barricade, furniture
hangs: swing, hang, hanging, overhead, chandelier
cord: rope, chain
burns: burn, flammable, on fire, alight, ignite, explosive
hot: a fire, flame, torch, brazier
high: climb, high, stand on, higher, ledge
slick: slip, slippery, oil
wet: water, swim, wade, stream, river

# Names for the map's symbols.
"symbol ,": comma
"symbol #": hash, pound
"symbol ~": tilde, wavy, squiggle
"symbol *": asterisk, star
"symbol &": ampersand
"symbol !": exclamation
"symbol +": plus
"symbol =": equals
"symbol ^": caret
"symbol _": underscore
"symbol o": o, circle
"symbol x": x
