"""Text as people paste it, all invented for these tests. The first five are one monster."""

PLAIN = """\
KILN DRAKE
Large dragon, neutral
Armor Class 15 (natural armor)
Hit Points 52 (7d10 + 14)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 14 (+2) 6 (\u22122) 10 (+0) 8 (\u22121)
Skills Perception +2
Damage Immunities fire
Condition Immunities frightened
Senses darkvision 60 ft.,
passive Perception 12
Languages \u2014
Challenge 3 (700 XP)
Hot Scales. A creature that hits the drake with a melee
attack while within 5 feet of it takes 3 (1d6) fire damage.
ACTIONS
Multiattack. The drake makes two bite attacks.
Bite. Melee Weapon Attack: +6 to hit, reach 10 ft., one target.
Hit: 11 (2d6
+ 4) piercing damage plus 2 (1d4) fire dam-
age.
Ash Breath (Recharge 5\u20136). Each creature in a 15-foot cone must make a DC 13
Dexterity saving throw, taking 14 (4d6) fire damage on a failed
save, or half as much damage on a successful one.
"""

MARKDOWN = """\
___
> ## Kiln Drake
>*Large dragon, neutral*
> ___
> - **Armor Class** 15 (natural armor)
> - **Hit Points** 52 (7d10 + 14)
> - **Speed** 30 ft., fly 60 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|18 (+4)|12 (+1)|14 (+2)|6 (-2)|10 (+0)|8 (-1)|
>___
> - **Skills** Perception +2
> - **Damage Immunities** fire
> - **Condition Immunities** frightened
> - **Challenge** 3 (700 XP)
> ___
> ***Hot Scales.*** A creature that hits the drake with a melee attack takes 3 (1d6) fire damage.
> ### Actions
> ***Multiattack.*** The drake makes two bite attacks.
>
> ***Bite.*** *Melee Weapon Attack:* +6 to hit, reach 10 ft., one target.
> *Hit:* 11 (2d6 + 4) piercing damage plus 2 (1d4) fire damage.
>
> **Ash Breath** (Recharge 5-6). Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw,
> taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.
"""

REVISED = """\
Kiln Drake
Large Dragon, Neutral
AC 15    Initiative +1 (11)
HP 52 (7d10 + 14)
Speed 30 ft., Fly 60 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 12 +1 +1 Con 14 +2 +4
Int 6 \u22122 \u22122 Wis 10 +0 +0 Cha 8 \u22121 \u22121
Skills Perception +2
Immunities Fire; Frightened
Languages None
CR 3 (XP 700; PB +2)

Traits
Hot Scales. A creature that hits the drake with a melee attack takes 3 (1d6) Fire damage.

Actions
Multiattack. The drake makes two Bite attacks.
Bite. Melee Attack Roll: +6, reach 10 ft. Hit: 11 (2d6 + 4) Piercing damage plus 2 (1d4) Fire damage.
Ash Breath (Recharge 5\u20136). Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone.
Failure: 14 (4d6) Fire damage.
Success: Half damage.
"""

RUN_ON = " ".join(PLAIN.replace("ACTIONS", "Actions").replace("-\n", "").split())

HOMEBREWERY = """\
{{monster,frame
## Kiln Drake
*Large dragon, neutral*
___
**Armor Class** :: 15 (natural armor)
**Hit Points**  :: 52 (7d10 + 14)
**Speed**       :: 30 ft., fly 60 ft.
___
STR
18 (+4)
DEX
12 (+1)
CON
14 (+2)
INT
6 (-2)
WIS
10 (+0)
CHA
8 (-1)
___
**Skills** :: Perception +2
**Damage Immunities** :: fire
**Condition Immunities** :: frightened
**Challenge** :: 3 (700 XP) {{bonus **Proficiency Bonus** +2}}
___
***Hot Scales.*** A creature that hits the drake with a melee attack takes 3 (1d6) fire damage.
:
### Actions
***Multiattack.*** The drake makes two bite attacks.
:
***Bite.*** *Melee Weapon Attack:* +6 to hit, reach 10 ft. *Hit:* 11 (2d6 + 4) piercing + 2 (1d4) fire damage.
:
***Ash Breath (Recharge 5-6).*** Each creature in a 15 ft. cone takes 14 (4d6) fire damage, or half damage
with a successful DC 13 Dex save.
}}
"""

OLD_SCHOOL = """\
Marsh Ghoul: AC 6 [13], HD 2* (9hp), Att 2 \u00d7 claw (1d3 + paralysis), 1 \u00d7 bite (1d6),
THAC0 18 [+1], MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25

4 Eel-men (AC 7; MV 9"; HD 1+1; hp 6; #AT 3; D 1-3/1-3/2-8; ML 12)

Sluice Rat
HD 1; AC 7[12]; Atk 1 bite (1d3) or 1 spit (1d2); Move 12; Save 17; Special: stinks
"""

CSV = 'd6,Weather\n1-2,Fog\n3-5,"Rain, sideways"\n6,Eels\n'

MARKDOWN_TABLES = """\
# The Fen

## Weather

Roll each dawn.

| d6 | Weather |
|:-:|---|
| 1\u20132 | Fog |
| 3\u20135 | **Rain**, sideways |
| 6 | Eels |

## Finds (d4)
1. A boot
2. The other boot, which
   is occupied
3. A bell
4. Mud

That is all.
"""
