format: 1
system: flashpoints
title: Agincourt, 1415
pitch: >-
  Sick, starving and far outnumbered, the English have one narrow field, a night of rain and five thousand
  longbows. It should be enough. See that it is.
minutes: 180
suits: 2-6
without_the_party: >-
  The French horse founders in front of the stakes. The vanguard wades after it on foot, under the arrows, and
  arrives too tired to lift its arms. The second line crowds in behind, the third never moves, and by noon the
  flower of France lies in heaps or is asking for ransom.
notes: >-
  The English are the favourites, though none of them would believe it, so do not tell the players. The woods
  cannot be entered. Mud ends a move, and anyone in armour fights at -4 while standing in it. Longbows reach
  three hexes.


  The English orders are all to hold. If the players want to charge, let them, and let them find out about the
  mud. The danger is that one wing of archers gives way, and the French get their feet on firm ground.


  Raiders come out of the wood, and make for the baggage in turn 4. When Henry heard of them he ordered
  his prisoners killed. If the PCs have taken any, give them that order and see what they do.
scale: {hex: 100 paces, turn: half an hour}

map:
  legend:
    T: town
    r: road
    u: {name: mud, like: fields, slow: true, color: '#7d5a36'}
    s: {name: stakes, look: rubble, color: '#b98c58'}
    F: {name: thick wood, like: forest, impassable: true}
  grid: |
    . . f F F F F F F F F T T F f . . . .
    . . . f F F F F F F F F f f . . . . .
    . . . . . f s u u u . . . . . . . . .
    T . . . . s u u u u . . . . . . . . .
    T r r r r . u u u u r r r r r r r r r
    . . . . . s u u u u . . . . . . . . .
    . . . . . f s u u u . . . . . . . . .
    . . . f F F F F F F F F f f . . . . .
    . f f F F F F F F T T F F F f f . . .
  labels:
    - {name: Agincourt, at: L1}
    - {name: Tramecourt, at: K9}
    - {name: Maisoncelle, at: B3}
    - {name: To Calais, at: R5}
    - {name: New-sown wheat, at: I5}

abilities:
  - {name: Longbow, range: 3, power: -2, when: {combat: melee}}
  - {name: Stakes, power: 4, when: {against: cavalry, standing_on: stakes}}
  - {name: Mired, power: -4, when: {standing_on: mud}}

unit_types:
  - {name: longbowmen, power: 10, speed: 2, abilities: [Longbow, Stakes], emblem: bow}
  - {name: men-at-arms, power: 8, speed: 2, abilities: [Mired], emblem: swords}
  - {name: mounted knights, power: 6, speed: 3, abilities: [Charge, Mired], tags: [cavalry], emblem: horse}

sides:
  - name: England
    party: true
    color: red
    units:
      - name: Cheshire Archers
        type: longbowmen
        at: G3
        orders: hold
      - name: Lord Camoys
        type: men-at-arms
        power: 6
        at: F4
        orders: hold
      - name: King Henry
        type: men-at-arms
        power: 10
        emblem: crown
        at: F5
        orders: hold
        notes: He wears a crown on his helmet, so that everyone knows where to come.
      - name: Duke of York
        type: men-at-arms
        power: 6
        at: F6
        orders: hold
      - name: Welsh Archers
        type: longbowmen
        at: G7
        orders: hold
      - name: Baggage Guard
        power: 4
        speed: 1
        emblem: shield
        at: B5
        orders: hold
        notes: Pages, chaplains and the sick, with the king's spare crown in a cart.
  - name: France
    color: blue
    units:
      - name: Brabant's Horse
        type: mounted knights
        at: M3
        orders: hunt Cheshire Archers
      - name: Saveuse's Horse
        type: mounted knights
        at: M7
        orders: hunt Welsh Archers
      - name: The Constable
        type: men-at-arms
        power: 12
        emblem: crown
        at: M5
        orders: hunt King Henry
        notes: Charles d'Albret had a better plan, but he cannot give orders to dukes.
      - name: Orléans
        type: men-at-arms
        power: 10
        at: L4
      - name: Boucicaut
        type: men-at-arms
        power: 10
        at: L5
      - name: Alençon
        type: men-at-arms
        power: 10
        emblem: axe
        at: O4
        orders: wait until turn 2 then advance
      - name: Bar
        type: men-at-arms
        emblem: axe
        at: O6
        orders: wait until turn 2 then advance
      - name: Crossbowmen
        type: archers
        power: 4
        emblem: sights
        at: P5
        orders: wait until turn 4 then advance
        notes: They were meant to go first. The nobility has pushed in front.
      - name: Rearguard
        type: mounted knights
        power: 8
        at: R4
        orders: hold until turn 7 then advance
        notes: Their leaders have all gone forward to be in the vanguard, so nobody tells them to charge.
    dressing:
      - name: Enemy Champion
        title: The Duke in the Trumpeter's Coat
        once: true
        combat: melee
        hook: >-
          He arrived late and would not wait for his armour, so he has cut a hole in a trumpet banner and put
          his head through it. He is the only fresh man in the French army.
        goal: Beat him. He is worth a fortune alive.
        success: He goes down, and those who had taken heart from him sit down in the mud.
        failure: He opens a lane, and a hundred ashamed men follow him up it.
        foes:
          - {name: The Duke of Brabant, role: boss, notes: "Fresh, so the mud does not slow him. He yields when bloodied, if anyone asks."}
        notes: >-
          Anthony of Brabant is quick, skilled and badly armoured. The archers take him for a nobody, and will
          cut his throat unless they are stopped.
      - name: Defend the Breach
        title: The Stakes Are Down
        combat: melee
        hook: >-
          The ground is so wet that six stakes have simply leaned over. An archer is trying to hammer one back
          in, and does not see what is coming.
        goal: Hold the gap until the stakes are up again.
        success: The last stake goes home, and the next horse stops so suddenly that its rider does not.
        failure: Steel gets in among men who are wearing shirts.
        foes:
          - {name: Unhorsed valet, role: minion}
          - {name: Mud-caked man-at-arms, from_round: 2}
          - {name: Knight with a poleaxe, role: brute, from_round: 3}
        notes: >-
          They come in three waves, each slower and better armoured than the last. A PC who takes up a mallet
          shortens the clock by a round.
      - name: Enemy Leader
        title: The Marshal's Baton
        hook: >-
          An old soldier has his visor up, and is making men spread out and go round by the trees. He is the
          first Frenchman today to have a good idea.
        goal: Reach him before he is obeyed, and take or silence him.
        success: He gives you his gauntlet with a sigh. His men go back to walking straight ahead.
        failure: They spread out, and the arrows start to miss.
        foes:
          - {name: Marshal Boucicaut, role: boss, notes: "He has been a prisoner before, and yields when bloodied."}
          - {name: Marshal's squire, role: minion, count: 2}
        notes: >-
          A heap of fallen and two squires are in the way. PCs in light armour move twice as fast as anyone
          else here.
      - name: Morale Shaken
        title: The Last Sheaf
        hook: >-
          The archers have been ill for a fortnight and are down to three arrows each. Someone says that the
          French will cut the fingers off any they take. Several are eyeing the wood.
        goal: Find them arrows, or a reason to stay without.
        success: They drop their bows, pick up the lead mallets, and turn out to be very angry.
        failure: They slip away between the trees in twos and threes.
        foes:
          - {name: Crawling Frenchman, role: minion, count: 3, from_round: 2, notes: "He lies among the spent arrows, and is not as dead as he looks."}
        notes: >-
          There are thousands of arrows thirty paces out, sticking in the field. A speech works only from
          someone who has gone and got some.
      - name: Unexpected Tactics
        title: A Path Through the Wood
        hook: >-
          There is shouting among the trees, where nobody can possibly be. A local man with a billhook steps
          out, and holds a branch aside for a knight.
        goal: Block the path before more come through.
        success: One felled tree does it. Those who got through are very much alone.
        failure: They keep coming, one at a time, into the unit's back.
        foes:
          - {name: Guide with a billhook, role: minion, count: 1, notes: He runs if anyone offers him more.}
          - {name: Picard knight}
          - {name: Picard sergeant, from_round: 2}
        notes: >-
          They come in single file, so only two can fight at once. Each success is a stroke of the axe at the
          right tree. The guide has been paid, but not much.
      - name: Push the Advantage
        title: The Heap
        combat: melee
        hook: >-
          The front rank has fallen and the second has fallen over it. The rest are wedged too tight to turn,
          and one good shove would topple them like skittles.
        goal: Climb the heap, and lead the shove.
        success: >-
          They go over by the hundred, and cannot get up. All around you, men are holding out their gloves.
        failure: You slide down the far side alone, among their feet.
        foes:
          - {name: Floundering noble, role: minion, notes: "He fights from where he lies, and clutches at ankles."}
          - {name: Knight of the second line, from_round: 2}
        notes: >-
          The heap is chest high and still moving. One success climbs it, one brings the archers up, and one
          is the shove. Anyone in armour who falls needs help to rise, and that includes PCs.
      - name: Capture the Standard
        title: The Oriflamme
        once: true
        hook: >-
          A long tongue of red silk hangs over the press. While it flies, the French take no prisoners.
          Everyone on your side knows that.
        goal: Bring it down, and bring it back.
        success: It goes into the mud, and France never raises it again.
        failure: The red silk comes on, and the men beside you start to think about their necks.
        foes:
          - {name: Guillaume de Martel, role: boss, notes: "He has the banner in one hand, and gives no ground."}
          - {name: Winded banner guard, role: minion, count: 3}
        notes: >-
          Its bearer is over sixty and has sworn to die first. His three guards are exhausted. He would rather
          hide it than lose it.
      - name: Mark a Target
        title: Now Strike!
        hook: >-
          Old Sir Thomas Erpingham can bring every bow in the army down on one spot, if he can see where. He
          holds out his white baton. Throw it up, he says, and then run.
        goal: Throw the baton over the enemy's thickest press, and get clear.
        success: For a moment the sun goes in. Then there is a noise like a thousand smithies.
        failure: The last full volley of the day falls on wheat.
        danger: easy
        foes:
          - {name: Blinded men-at-arms, notes: "His visor is down and his head bowed, so he strikes only at what touches him."}
          - {name: Genoese crossbowman, role: minion, count: 2, from_round: 3}
        notes: >-
          Two rounds out through the mud, and one to get away. A dead horse or a dropped shield will do for a
          roof.
      - name: Recon Mission
        title: What Is the Third Line Doing?
        hook: >-
          Behind this lot sits a whole army on horseback, which has not moved all morning. The captain dares
          not spend his last men until he knows whether it will.
        goal: Get through the trees, hear what they are saying, and return.
        success: They are arguing about who is senior. The captain throws in everyone, down to the cooks.
        failure: The captain keeps half his men back, against a charge that never comes.
        danger: easy
        foes:
          - {name: Groom with led horses, role: minion, count: 2, notes: "He shouts, and does not fight."}
          - {name: Crossbowmen of the picket, role: archer, from_round: 3}
        notes: >-
          Thickets, a picket of crossbowmen, and servants leading horses home. A herald may go anywhere, but
          must not be caught spying.
      - name: Elite Guard
        title: The Eighteen
        combat: melee
        with: King Henry
        hook: >-
          Eighteen young knights swore last night to knock the crown from King Henry's head. They have tied
          ribbons on their arms, and you are in their way.
        goal: Stop them, with whoever will stand beside you.
        success: They keep their oath in the only way left. One gold flower from a crown is found in the mud.
        failure: They cut through, and you hear an axe ring on a helmet behind you.
        danger: hard
        foes:
          - {name: Ribboned knights}
        notes: >-
          These are all that are left of them. They try to get past, and fight only those who block them. It
          is lost if three get by.

events:
  - name: The raid on the baggage
    when: {turn: 4}
    read_aloud: There is shouting behind you, where there should be only carts and chaplains.
    arrive:
      - side: France
        name: Local Raiders
        power: 4
        speed: 2
        emblem: flame
        at: C1
        orders: hunt Baggage Guard
        notes: The lord of Agincourt and his peasants know a path through the wood.

party:
  - {name: Squire, load: encumbered, at: F5}
  - {name: Master Bowman, load: light, at: F5}
  - {name: Herald, load: mounted, at: E5}
  - {name: Barber-Surgeon, load: light, at: E5}

victory:
  turn_limit: 14
  conditions:
    - {side: France, breaks_at: 50%}
    - {side: England, breaks_at: 50%}

house_rules: {avoid_repeats: true}
