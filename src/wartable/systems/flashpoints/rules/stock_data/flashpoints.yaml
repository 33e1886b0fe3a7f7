- name: Enemy Champion
  hook: >-
    The line bends around one fighter, the way a stream bends around a rock. Nobody wants to be next. Then
    that fighter sees you, and points.
  goal: Beat the champion.
  success: The champion falls in full view, and the troops who sheltered behind that name find they have nothing left to stand behind.
  failure: The champion walks on through the ranks, and a wedge of the enemy follows.
  win: boss
  foes:
    - {name: Enemy champion, role: boss, carries_over: false}
  notes: Let the PCs see the champion's trick used on somebody else first. The ranks leave a ring and stay out of it.
- name: Defend the Breach
  hook: >-
    A file of soldiers goes down together, and suddenly there is daylight in the line. The reserve is running,
    but it is a long way off. The enemy is not.
  goal: Hold the gap until the reserve arrives.
  rounds: 4
  success: The reserve closes up around you, and the attack breaks on a line that is whole again.
  failure: They pour through and turn left and right. The unit is fighting in two directions.
  win: hold
  foes:
    - {name: Line-breaker, role: minion}
    - {name: Line-breaker, role: minion, from_round: 2}
    - {name: Shock trooper, from_round: 3}
    - {name: Gap-widener, role: brute, count: 1, from_round: 4}
  notes: Make the gap a little wider than the party can cover. A fresh wave comes each round. It is lost if more foes get past than there are PCs.
- name: Enemy Leader
  hook: >-
    For a moment the press opens like a corridor. At its far end, among messengers, stands the one who gives
    the orders. The bodyguard has not noticed yet.
  goal: Reach the commander before the way closes, then kill or rout them.
  rounds: 3
  success: The orders stop coming. Half of the unit advances, half waits, and neither half lasts long.
  failure: The commander slips behind a wall of shields and, badly frightened, throws in everything.
  win: boss
  foes:
    - {name: Enemy commander, role: boss, carries_over: false}
    - {name: Sworn guard}
  notes: The clock is for getting there, past two obstacles, such as a fallen wagon and a knot of guards. The commander runs when bloodied, which is as good as a kill.
- name: Morale Shaken
  hook: >-
    It starts at the back, as it always does. One soldier helps a friend to the rear, and three more help the
    helper. Those in front have begun to look over their shoulders.
  goal: Put heart into the troops, with one deed that they can see and one word that they can hear.
  success: Somebody laughs, somebody swears, and the whole unit leans forward again.
  failure: The trickle becomes a flood, and the enemy has only to walk after it.
  track: {successes: 3, failures: 2}
  foes:
    - {name: Jeering pursuer, role: minion, count: 3}
  notes: Give the fear a cause that can be dealt with, and a ringleader who has a point. It needs both the deed and the speech; a good deed makes the speech easy.
- name: Unexpected Tactics
  hook: >-
    Horns, from the wrong side. Smoke rolls over the unit, and things are moving in it that were not there a
    moment ago. The officers are shouting three different orders.
  goal: Work out what the enemy is doing, and get the unit turned to meet it.
  rounds: 3
  success: The trick is sprung on troops who are ready for it, and those who played it are caught far from help.
  failure: The unit is still facing the wrong way when the real blow lands.
  track: {successes: 3, failures: 3}
  foes:
    - {name: Flanker}
    - {name: Hidden shooter, role: archer, from_round: 2}
  notes: Pick the trick beforehand, such as a false retreat, a tunnel, stolen uniforms or stampeded animals. Show one clue freely. Any sensible answer works if it is carried out under attack.
- name: Push the Advantage
  hook: >-
    The enemy's front rank stumbles, and a seam opens. Your side can see it too, but they are spent, and each
    is waiting for somebody else to go first.
  goal: Go first, and cut through to the far side before the seam closes.
  rounds: 4
  success: The unit roars in behind you and splits the enemy like a log.
  failure: The ranks close. Those who followed you are cut off, and the rest lose heart.
  track: {successes: 3, failures: 3}
  foes:
    - {name: Front-ranker, role: minion}
    - {name: Second-ranker, from_round: 2}
    - {name: File-closer, role: brute, count: 1, from_round: 3}
  notes: Three thin ranks, each a little tougher than the last. Each success is a rank passed, by force or by footwork. A PC who stops to finish someone off is left behind.
- name: Capture the Standard
  hook: >-
    Their standard sways above the fight, close enough to make out the stitching. Each time it rises they
    cheer, and each time they cheer they gain a yard.
  goal: Take the standard, and carry it back to your own line.
  success: It goes up again, upside down, over your own troops. The groan can be heard across the field.
  failure: They have bled for it and kept it, and now they believe that they cannot lose.
  win: boss
  foes:
    - {name: Enemy standard-bearer, role: boss, carries_over: false}
    - {name: Colour guard}
  notes: A bearer who will not let go, and a few guards who will pick it up in turn. Whoever carries it has one hand free, and is everybody's target.
- name: Mark a Target
  hook: >-
    A runner shoves a signal marker into your arms. The heavy weapons are loaded and blind. They will strike
    wherever this is when they next look, and they will look soon.
  goal: Plant the marker in the thick of the enemy, and get clear.
  rounds: 4
  success: The sky comes down exactly where you asked for it.
  failure: It falls on empty mud, or on your own front rank.
  track: {successes: 3, failures: 3}
  foes:
    - {name: Startled trooper, role: minion}
    - {name: Sharp-eyed shooters, role: archer, from_round: 3}
  notes: The strike lands at the end of the last round, on the marker, wherever that is. The enemy can pick it up and throw it, once they guess what it is.
- name: Recon Mission
  hook: >-
    Something is going on behind that dust, and the captain must choose left or right before it clears. "Go and
    look," she says. "Then, and this is the important part, come back."
  goal: See what the enemy is preparing, and bring the news back in time.
  rounds: 6
  success: The unit is waiting in just the right place, and the enemy's plan becomes its trap.
  failure: The captain has to guess, and guesses wrong.
  track: {successes: 4, failures: 3}
  foes:
    - {name: Picket, role: minion, count: 2}
    - {name: Outriders, role: archer, from_round: 4}
  notes: Two rounds out and two back, if nothing goes wrong, with pickets to slip past on the way. Tempt them to stay for a second secret that will matter later in the battle.
- name: Elite Guard
  hook: >-
    These ones do not shout. They come on in step, in matching armour, and the soldier beside you says a short
    prayer and takes a fresh grip.
  goal: Stand with the troops, and beat the enemy's best.
  success: The guard is broken for the first time that anyone can remember, and it was these soldiers who did it.
  failure: The guard goes through the unit without changing step.
  win: half
  foes:
    - {name: Picked guards}
  notes: Give each player a couple of friendly soldiers to run, with names; if they fight, make the fight harder. The guard withdraws in good order when half are down.
