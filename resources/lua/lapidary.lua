---@meta
-- What rules can use, as annotations for a Lua language server. It is never run.

---As {x = 1, y = 2, z = 3}; {1, 2, 3} is taken too.
---@class Vector
---@field x? number
---@field y? number
---@field z? number
---@field [integer] number

---@class Filter
---@field prefab? string
---@field with? string|string[]
---@field near? Vector
---@field within? number

---@class TimerOptions
---@field repeats? boolean
---@field data? any

---@class BlastOptions
---@field damage? number
---@field source? Entity

---@class ParticleOptions
---@field item? string
---@field scale? number

---@class VolleyOptions
---@field yaw? number
---@field source? Entity
---@field team? integer

---@class FlashOptions
---@field scale? number
---@field tint? Vector
---@field number? integer

---@class TimelineOptions
---@field from? string
---@field at? Vector

---@class Hit
---@field distance number
---@field point Vector
---@field entity? Entity
---@field block? string
---@field position? Vector Of the block.
---@field before? Vector The cell that the ray came from.

---The variables that game.json declares.
---@type table<string, any>
vars = {}

---@class Game
game = {}

---A deep copy that can be changed, of any table.
---@generic T
---@param value T
---@return T
function table.copy(value) end

-- What follows is made from the engine's declarations, by its tests.

---Where the entity is. Every entity has one.
---@class Component.transform
---@field position? Vector The middle of its base.
---@field yaw? number In degrees: 0 is north and 90 east.
---@field pitch? number In degrees; a negative one looks down.

---What a walker means to do. Input sets the player's; rules set those of others.
---@class Component.controls
---@field right? number From -1 to 1.
---@field forward? number From -1 to 1.
---@field jump? { held?: boolean, pressed?: boolean } A button.
---@field sprint? { held?: boolean, pressed?: boolean } A button.
---@field crouch? { held?: boolean, pressed?: boolean } A button.
---@field dig? { held?: boolean, pressed?: boolean } A button.
---@field use? { held?: boolean, pressed?: boolean } A button.
---@field pick? boolean Selects the block aimed at, for one tick.
---@field aiming? boolean On a tile map: whether it faces where it aims, and not where it goes.
---@field aim? number How far the stick that aims is pushed. The mouse leaves it at 0.

---An upright box that falls, walks, swims and flies by its controls.
---@class Component.walker
---@field halfWidth? number In blocks.
---@field height? number In blocks.
---@field crouchedHeight? number In blocks.
---@field walkSpeed? number In blocks a second.
---@field jumpSpeed? number In blocks a second.
---@field flySpeed? number In blocks a second.
---@field safeFall? number Each block of a fall beyond this costs a point of health.
---@field velocity? Vector In blocks a second.
---@field fallFrom? number The highest that it has been since it stood, swam or flew.
---@field onGround? boolean Whether it stands.
---@field swimming? boolean Whether it is in a liquid.
---@field flying? boolean Whether it is free of gravity.
---@field crouching? boolean Whether it is low.
---@field sprinting? boolean Whether it runs.
---@field stride? number How far it has walked since its last step.

---Can be hurt, and dies at no points.
---@class Component.health
---@field points? integer What is left. It starts full.
---@field most? integer The most there can be.
---@field rest? integer Ticks until it may next heal.
---@field dead? boolean Whether its death has been announced.
---@field pain? integer For how many more ticks it flashes from a hurt.

---Is spent by effort and by time. It heals while four fifths are left, and hurts when none is.
---@class Component.fullness
---@field points? integer What is left. It starts full.
---@field most? integer The most there can be.
---@field effort? number Each whole unit costs a point.
---@field idleEffort? number The effort of each second, whatever it does.

---A walker with this drowns once its eye has been in a liquid for long enough.
---@class Component.breath
---@field ticks? integer What is left. It starts full.
---@field most? integer The most there can be.
---@field damage? integer The points that each second without costs.

---A walker with this starts again, healed and fed, after it has died.
---@class Component.respawn
---@field position? Vector Where. It starts as the place where the entity did.
---@field delay? integer After how many ticks.
---@field waited? integer The ticks that it has been dead.

---Carries stacks of items. The player's shows in the hotbar, nine to a row.
---@class Component.inventory
---@field size? integer How many slots. It grows to hold the stacks.
---@field stacks? { item?: string, count?: integer }[] What is in each slot: an `item` and a `count`.
---@field selected? integer The slot in hand, from 0.

---Digs, strikes, places, uses and picks up by its controls. It needs a walker and an inventory.
---@class Component.builder
---@field reach? number In blocks.
---@field wait? integer Ticks until a held button acts again.
---@field damage? integer The points that a blow of its bare hand takes.
---@field knockback? number Of a blow, in blocks a second.
---@field hand? string The item that the player sees while holding none.
---@field swing? integer The ticks that are left of a swing of its arm.
---@field opened? Entity? The entity of the block whose slots it is looking into.

---Is drawn as an item or a block.
---@class Component.figure
---@field item? string Its name. With none, nothing is drawn.
---@field size? number In blocks.
---@field spin? number How fast it seems to turn, in degrees a second.
---@field bob? number How far it seems to float up and down, in blocks.
---@field glows? boolean Whether it is bright in the dark.

---Is drawn as a glTF model, whose front faces +z.
---@class Component.model
---@field file? string Its name in assets/models.
---@field scale? number Blocks to a unit of the file.
---@field clip? string What it plays. With none it is at rest.
---@field loops? boolean If not, the clip stays at its end.
---@field speed? number How many times as fast it plays.
---@field blend? number The seconds in which one clip gives way to the next.
---@field tint? Vector Red, green and blue, which multiply its colours.
---@field glows? boolean Whether it is bright in the dark.
---@field shadow? number The radius of its shadow.
---@field now? { clip?: string, loops?: boolean, since?: integer } The clip that it has begun.
---@field before? { clip?: string, loops?: boolean, since?: integer } The one before.

---Chooses the clip of its model by whether it moves, attacks or is dead.
---@class Component.gait
---@field idle? string A clip.
---@field walk? string A clip.
---@field attack? string A clip.
---@field die? string A clip.
---@field attacking? integer For how many more ticks it plays `attack`.

---A box that rays, triggers and other hitboxes meet. A walker is its own.
---@class Component.hitbox
---@field size? Vector In blocks.

---A region that tells when walkers and hitboxes enter and leave it.
---@class Component.trigger
---@field size? Vector In blocks.

---A rigid body, which falls, tumbles and stacks. It turns about its middle, half its height over its position. On a walker it does nothing.
---@class Component.body
---@field shape? "box"|"sphere"|"capsule" A capsule stands upright at first.
---@field size? Vector In blocks. A sphere or a capsule is as wide as x every way.
---@field mass? number In kilograms. A walker can push about 200.
---@field friction? number 0 is ice.
---@field bounce? number The share of its speed that it keeps.
---@field buoyancy? number Above 1 it floats.
---@field solid? boolean If not, it meets only blocks and solid bodies, and cannot be hit.
---@field upright? boolean Whether it never turns.
---@field velocity? Vector In blocks a second.
---@field spin? Vector In degrees a second about each axis.
---@field rotation? { x?: number, y?: number, z?: number, w?: number } A quaternion, which turns it on from its yaw.
---@field calm? number For how many seconds it has hardly moved.
---@field asleep? boolean Whether it rests until something disturbs it.
---@field touching? boolean Whether it presses on a block.

---A body that hurts the first thing that it hits, and is then spent.
---@class Component.projectile
---@field damage? integer In points.
---@field knockback? number In blocks a second.
---@field breaks? boolean Whether the entity goes then, or only this component.
---@field source? Entity? Who threw it. It passes through them.

---Explodes, and is gone, when its fuse has burnt.
---@class Component.explosive
---@field radius? number Of the crater. It hurts twice as far.
---@field damage? integer The points that it takes at its middle.
---@field fuse? integer In ticks.
---@field lit? boolean Whether the fuse burns.
---@field burnt? integer For how many ticks it has.
---@field source? Entity? Who is to blame, if not itself.

---Goes into the inventory of a builder who comes near.
---@class Component.pickup
---@field item? string Its name.
---@field count? integer How many.
---@field wait? integer Ticks until it can be taken.

---Some ticks after it has died, it drops its inventory and these items, and is gone.
---@class Component.loot
---@field items? { item?: string, count?: integer, most?: integer, chance?: number }[] What it may drop, as in a block's `loot`.
---@field delay? integer The ticks that are left of that time.

---Is gone after a time, which stands still while the player is far away.
---@class Component.lifetime
---@field ticks? integer What is left of it.

---Strolls and rests by turns, and keeps away from drops and liquids.
---@class Component.wander
---@field pace? number The share of its walking speed.
---@field rest? integer The mean ticks of a rest.
---@field left? integer Ticks until it changes its mind.
---@field strolling? boolean Whether it is on its way.
---@field heading? number The yaw of that way.

---Runs from whatever hurts it, and from a player who comes close.
---@class Component.flee
---@field ticks? integer For how long it runs.
---@field shyness? number How close the player may come, in blocks.
---@field left? integer For how many more ticks it runs.
---@field from? Vector Where the danger was.

---Finds its way to the player once it has seen or been hurt by them, or to a target that a rule sets.
---@class Component.chase
---@field sight? number How far it sees, in blocks.
---@field distance? number It stops this near, if it can see the target.
---@field patience? integer It gives up after so many ticks without sight of it.
---@field target? Entity? Whom it is after.
---@field unseen? integer The ticks since it last saw them.

---Strikes what it chases.
---@class Component.melee
---@field damage? integer In points.
---@field reach? number From its middle to the other's box, in blocks.
---@field knockback? number In blocks a second.
---@field every? integer The ticks between blows.
---@field windup? integer The ticks from the start of one until it lands.
---@field wait? integer Ticks until the next.

---Throws a prefab at what it chases, and allows for its fall.
---@class Component.ranged
---@field prefab? string One with a body.
---@field range? number In blocks.
---@field speed? number In blocks a second.
---@field spread? number How far it may miss, in blocks for each block of distance.
---@field every? integer The ticks between throws.
---@field windup? integer The ticks from the start of one until it lets go.
---@field wait? integer Ticks until the next.

---Stops and lights its own explosive beside what it chases, and puts it out if that gets away.
---@class Component.ambush
---@field near? number It lights it at this distance.
---@field far? number It puts it out at this one.

---Is drawn as a flat picture.
---@class Component.sprite
---@field look? string Its name in sprites.json.
---@field scale? number How many times as large.
---@field lift? number How high its middle is, in blocks.
---@field tint? Vector Red, green and blue, which multiply it.
---@field opacity? number 0 hides it.

---Shows its health over it, while it is hurt and alive.
---@class Component.healthBar
---@field width? number In blocks.
---@field lift? number How high it is, in blocks.
---@field color? Vector Red, green and blue.
---@field always? boolean Whether it shows at full health too.

---An upright cylinder that the bullets and the touch of other teams hurt.
---@class Component.target
---@field team? integer Its own bullets are of this team too.
---@field radius? number In blocks. With 0, nothing hits it or aims at it.
---@field height? number In blocks.
---@field touch? integer The points that it takes from a foe in each tick that they meet.
---@field grace? integer For how many ticks a hit makes it safe.
---@field safe? integer For how many more ticks all passes through it.
---@field digits? string A sprite of the ten digits, in which the damage flashes up.
---@field sound? string What a hit on it sounds like.

---Fires a pattern of bullets. Without a target, it is of team 0.
---@class Component.emitter
---@field pattern? string Its name in patterns.json.
---@field firing? boolean Whether it does.
---@field range? number Unless this is 0, it holds its fire while no foe is so near.
---@field height? number How far over its position the bullets fly.
---@field rate? number How many times as often it fires, up to once a tick.
---@field extra? integer Bullets more in each volley.
---@field damage? integer Points more that each takes.
---@field pierce? integer Targets more that each passes through.
---@field wait? number Ticks until the next volley.
---@field volley? integer How many it has fired.

---Glides at its height towards the player, round walls and clear of other targets. It costs a small part of what a walker does.
---@class Component.swarm
---@field speed? number In blocks a second.
---@field distance? number How far from the player it keeps.
---@field orbit? number The share of its speed with which it circles. A wall reverses it.
---@field weight? number A push moves it so many times less.
---@field velocity? Vector In blocks a second.

---Flies to a player who comes near, raises `collect`, and is gone.
---@class Component.collectible
---@field range? number How near, in blocks.
---@field wait? integer Ticks until it does.
---@field velocity? Vector Until then it slides to a stop.

---@class Entity
---@field id integer What screens know it by.
---@field name string
---@field prefab string
---@field transform Component.transform
---@field controls Component.controls
---@field walker Component.walker
---@field health Component.health
---@field fullness Component.fullness
---@field breath Component.breath
---@field respawn Component.respawn
---@field inventory Component.inventory
---@field builder Component.builder
---@field figure Component.figure
---@field model Component.model
---@field gait Component.gait
---@field hitbox Component.hitbox
---@field trigger Component.trigger
---@field body Component.body
---@field projectile Component.projectile
---@field explosive Component.explosive
---@field pickup Component.pickup
---@field loot Component.loot
---@field lifetime Component.lifetime
---@field wander Component.wander
---@field flee Component.flee
---@field chase Component.chase
---@field melee Component.melee
---@field ranged Component.ranged
---@field ambush Component.ambush
---@field sprite Component.sprite
---@field healthBar Component.healthBar
---@field target Component.target
---@field emitter Component.emitter
---@field swarm Component.swarm
---@field collectible Component.collectible
---@field [string] any The game's own components.

---@class Event.start
---@field level string

---A world or a level begins. Loading a save is no start.
---@param event "start"
---@param rule fun(event: Event.start)
function on(event, rule) end

---A world or a level begins. Loading a save is no start.
---@param event "start"
---@param name string
---@param rule fun(event: Event.start)
function on(event, name, rule) end

---@class Event.tick

---Sixty times a second, in the phases that run.
---@param event "tick"
---@param rule fun(event: Event.tick)
function on(event, rule) end

---@class Event.timer
---@field name string
---@field data any

---A timer is due.
---@param event "timer"
---@param rule fun(event: Event.timer)
function on(event, rule) end

---A timer is due.
---@param event "timer"
---@param name string
---@param rule fun(event: Event.timer)
function on(event, name, rule) end

---@class Event.action
---@field name string
---@field value any

---One of the game's actions is pressed, or sent by a screen.
---@param event "action"
---@param rule fun(event: Event.action)
function on(event, rule) end

---One of the game's actions is pressed, or sent by a screen.
---@param event "action"
---@param name string
---@param rule fun(event: Event.action)
function on(event, name, rule) end

---@class Event.release
---@field name string

---The input of one of the game's actions is let go.
---@param event "release"
---@param rule fun(event: Event.release)
function on(event, rule) end

---The input of one of the game's actions is let go.
---@param event "release"
---@param name string
---@param rule fun(event: Event.release)
function on(event, name, rule) end

---@class Event.message
---@field name string
---@field data any

---A rule has called `game.send`.
---@param event "message"
---@param rule fun(event: Event.message)
function on(event, rule) end

---A rule has called `game.send`.
---@param event "message"
---@param name string
---@param rule fun(event: Event.message)
function on(event, name, rule) end

---@class Event.phaseEnter
---@field phase string
---@field from string

---A phase begins.
---@param event "phaseEnter"
---@param rule fun(event: Event.phaseEnter)
function on(event, rule) end

---A phase begins.
---@param event "phaseEnter"
---@param name string
---@param rule fun(event: Event.phaseEnter)
function on(event, name, rule) end

---@class Event.phaseLeave
---@field phase string
---@field to string

---A phase ends.
---@param event "phaseLeave"
---@param rule fun(event: Event.phaseLeave)
function on(event, rule) end

---A phase ends.
---@param event "phaseLeave"
---@param name string
---@param rule fun(event: Event.phaseLeave)
function on(event, name, rule) end

---@class Event.cue
---@field name string
---@field timeline string
---@field data string
---@field skipped boolean

---A timeline passes or skips an event key, or the player chooses an element, whose name is then the `data`.
---@param event "cue"
---@param rule fun(event: Event.cue)
function on(event, rule) end

---A timeline passes or skips an event key, or the player chooses an element, whose name is then the `data`.
---@param event "cue"
---@param name string
---@param rule fun(event: Event.cue)
function on(event, name, rule) end

---@class Event.timelineEnd
---@field timeline string
---@field skipped boolean

---A timeline has reached its end.
---@param event "timelineEnd"
---@param rule fun(event: Event.timelineEnd)
function on(event, rule) end

---A timeline has reached its end.
---@param event "timelineEnd"
---@param name string
---@param rule fun(event: Event.timelineEnd)
function on(event, name, rule) end

---@class Event.reward
---@field achievement string

---The reward of an achievement has entered this world.
---@param event "reward"
---@param rule fun(event: Event.reward)
function on(event, rule) end

---The reward of an achievement has entered this world.
---@param event "reward"
---@param name string
---@param rule fun(event: Event.reward)
function on(event, name, rule) end

---@class Event.spawn
---@field entity Entity

---An entity has been made.
---@param event "spawn"
---@param rule fun(event: Event.spawn)
function on(event, rule) end

---An entity has been made.
---@param event "spawn"
---@param name string
---@param rule fun(event: Event.spawn)
function on(event, name, rule) end

---@class Event.damage
---@field entity Entity
---@field points integer
---@field cause string
---@field source Entity?

---An entity has lost health. The cause is `rule`, `fall`, `starving`, `drowning`, `blow`, `projectile`, `explosion`, `bullet` or `touch`.
---@param event "damage"
---@param rule fun(event: Event.damage)
function on(event, rule) end

---An entity has lost health. The cause is `rule`, `fall`, `starving`, `drowning`, `blow`, `projectile`, `explosion`, `bullet` or `touch`.
---@param event "damage"
---@param name string
---@param rule fun(event: Event.damage)
function on(event, name, rule) end

---@class Event.death
---@field entity Entity
---@field source Entity?

---Its health has run out. It stays until it drops its loot, respawns or is removed.
---@param event "death"
---@param rule fun(event: Event.death)
function on(event, rule) end

---Its health has run out. It stays until it drops its loot, respawns or is removed.
---@param event "death"
---@param name string
---@param rule fun(event: Event.death)
function on(event, name, rule) end

---@class Event.land
---@field entity Entity
---@field block string
---@field material string
---@field position Vector
---@field fall number

---A walker comes down on a block.
---@param event "land"
---@param rule fun(event: Event.land)
function on(event, rule) end

---A walker comes down on a block.
---@param event "land"
---@param name string
---@param rule fun(event: Event.land)
function on(event, name, rule) end

---@class Event.step
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A walker takes a step on one. Crouching is silent.
---@param event "step"
---@param rule fun(event: Event.step)
function on(event, rule) end

---A walker takes a step on one. Crouching is silent.
---@param event "step"
---@param name string
---@param rule fun(event: Event.step)
function on(event, name, rule) end

---@class Event.splash
---@field entity Entity

---A walker falls into a liquid.
---@param event "splash"
---@param rule fun(event: Event.splash)
function on(event, rule) end

---A walker falls into a liquid.
---@param event "splash"
---@param name string
---@param rule fun(event: Event.splash)
function on(event, name, rule) end

---@class Event.attack
---@field entity Entity
---@field target Entity

---A builder strikes, or a chaser begins a blow, a throw or an ambush.
---@param event "attack"
---@param rule fun(event: Event.attack)
function on(event, rule) end

---A builder strikes, or a chaser begins a blow, a throw or an ambush.
---@param event "attack"
---@param name string
---@param rule fun(event: Event.attack)
function on(event, name, rule) end

---@class Event.impact
---@field entity Entity
---@field other Entity?
---@field position Vector

---A projectile hits an entity or a block.
---@param event "impact"
---@param rule fun(event: Event.impact)
function on(event, rule) end

---A projectile hits an entity or a block.
---@param event "impact"
---@param name string
---@param rule fun(event: Event.impact)
function on(event, name, rule) end

---@class Event.explosion
---@field position Vector
---@field radius number
---@field source Entity?

---Something has exploded.
---@param event "explosion"
---@param rule fun(event: Event.explosion)
function on(event, rule) end

---@class Event.collision
---@field entity Entity
---@field other Entity

---Two walkers or hitboxes begin to overlap. Each gets the event.
---@param event "collision"
---@param rule fun(event: Event.collision)
function on(event, rule) end

---Two walkers or hitboxes begin to overlap. Each gets the event.
---@param event "collision"
---@param name string
---@param rule fun(event: Event.collision)
function on(event, name, rule) end

---@class Event.triggerEnter
---@field trigger Entity
---@field entity Entity

---A walker or hitbox enters a trigger region.
---@param event "triggerEnter"
---@param rule fun(event: Event.triggerEnter)
function on(event, rule) end

---A walker or hitbox enters a trigger region.
---@param event "triggerEnter"
---@param name string
---@param rule fun(event: Event.triggerEnter)
function on(event, name, rule) end

---@class Event.triggerLeave
---@field trigger Entity
---@field entity Entity

---It leaves the region, or is gone.
---@param event "triggerLeave"
---@param rule fun(event: Event.triggerLeave)
function on(event, rule) end

---It leaves the region, or is gone.
---@param event "triggerLeave"
---@param name string
---@param rule fun(event: Event.triggerLeave)
function on(event, name, rule) end

---@class Event.collect
---@field entity Entity
---@field collector Entity

---A collectible has reached the player.
---@param event "collect"
---@param rule fun(event: Event.collect)
function on(event, rule) end

---A collectible has reached the player.
---@param event "collect"
---@param name string
---@param rule fun(event: Event.collect)
function on(event, name, rule) end

---@class Event.blockHit
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A builder swings at a block that takes time to dig.
---@param event "blockHit"
---@param rule fun(event: Event.blockHit)
function on(event, rule) end

---A builder swings at a block that takes time to dig.
---@param event "blockHit"
---@param name string
---@param rule fun(event: Event.blockHit)
function on(event, name, rule) end

---@class Event.blockDug
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A builder has dug a block.
---@param event "blockDug"
---@param rule fun(event: Event.blockDug)
function on(event, rule) end

---A builder has dug a block.
---@param event "blockDug"
---@param name string
---@param rule fun(event: Event.blockDug)
function on(event, name, rule) end

---@class Event.blockPlaced
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A builder has placed one.
---@param event "blockPlaced"
---@param rule fun(event: Event.blockPlaced)
function on(event, rule) end

---A builder has placed one.
---@param event "blockPlaced"
---@param name string
---@param rule fun(event: Event.blockPlaced)
function on(event, name, rule) end

---@class Event.blockUsed
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A builder presses use on one.
---@param event "blockUsed"
---@param rule fun(event: Event.blockUsed)
function on(event, rule) end

---A builder presses use on one.
---@param event "blockUsed"
---@param name string
---@param rule fun(event: Event.blockUsed)
function on(event, name, rule) end

---@class Event.blockLanded
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---A falling block comes to rest.
---@param event "blockLanded"
---@param rule fun(event: Event.blockLanded)
function on(event, rule) end

---A falling block comes to rest.
---@param event "blockLanded"
---@param name string
---@param rule fun(event: Event.blockLanded)
function on(event, name, rule) end

---@class Event.itemGained
---@field entity Entity
---@field item string
---@field count integer

---An entity has picked up or been given items.
---@param event "itemGained"
---@param rule fun(event: Event.itemGained)
function on(event, rule) end

---An entity has picked up or been given items.
---@param event "itemGained"
---@param name string
---@param rule fun(event: Event.itemGained)
function on(event, name, rule) end

---@class Event.itemCrafted
---@field entity Entity
---@field item string
---@field count integer

---The player has made some.
---@param event "itemCrafted"
---@param rule fun(event: Event.itemCrafted)
function on(event, rule) end

---The player has made some.
---@param event "itemCrafted"
---@param name string
---@param rule fun(event: Event.itemCrafted)
function on(event, name, rule) end

---@class Event.itemEaten
---@field entity Entity
---@field item string

---A builder has eaten one.
---@param event "itemEaten"
---@param rule fun(event: Event.itemEaten)
function on(event, rule) end

---A builder has eaten one.
---@param event "itemEaten"
---@param name string
---@param rule fun(event: Event.itemEaten)
function on(event, name, rule) end

---@class Event.itemUsed
---@field entity Entity
---@field item string

---A builder presses use with an item in hand.
---@param event "itemUsed"
---@param rule fun(event: Event.itemUsed)
function on(event, rule) end

---A builder presses use with an item in hand.
---@param event "itemUsed"
---@param name string
---@param rule fun(event: Event.itemUsed)
function on(event, name, rule) end

---The player.
---@return Entity
function game.player() end

---The first entity with this name.
---@param name string
---@return Entity?
function game.find(name) end

---The entities of a `prefab`, `with` a component or a list of them, or `near` a position (nearest first) and `within` a distance of it.
---@param filter Filter?
---@return Entity[]
function game.query(filter) end

---Whether it is there, and not removed.
---@param entity Entity?
---@return boolean
function game.exists(entity) end

---Makes an entity, unless the world is full. `changes` may hold its `name`, and components with the fields to change.
---@param prefab string
---@param position Vector
---@param changes table?
---@return Entity?
function game.spawn(prefab, position, changes) end

---It can be read until the tick ends, and then it is gone.
---@param entity Entity
function game.remove(entity) end

---Takes health from it, if it has any.
---@param entity Entity
---@param points integer
---@param source Entity?
function game.damage(entity, points, source) end

---Returns how many did not fit.
---@param entity Entity
---@param item string
---@param count integer?
---@return integer
function game.give(entity, item, count) end

---Takes that many, from the hand first, or none if there are fewer.
---@param entity Entity
---@param item string
---@param count integer?
---@return boolean
function game.take(entity, item, count) end

---How many it carries.
---@param entity Entity
---@param item string
---@return integer
function game.count(entity, item) end

---The block's name, and its name with its states, such as `door[open=true]`.
---@param position Vector
---@return string, string
function game.block(position) end

---The name may have states. It drops nothing.
---@param position Vector
---@param block string
function game.setBlock(position, block) end

---Sets a box of up to 32,768 blocks.
---@param from Vector
---@param to Vector
---@param block string
function game.fill(from, to, block) end

---The first block, walker, hitbox or solid body within `reach`, which is at most 64. It passes out of what it starts in.
---@param from Vector
---@param direction Vector
---@param reach number?
---@return Hit?
function game.ray(from, direction, reach) end

---Where its eye is, and the direction that it looks in.
---@param entity Entity
---@return Vector, Vector
function game.sight(entity) end

---With a position, it comes from there and fades with distance.
---@param sound string
---@param position Vector?
function game.playSound(sound, position) end

---Shows a short message, translated.
---@param text string
function game.toast(text) end

---The options are `repeats` and `data`. It replaces a timer with the same name and data.
---@param name string
---@param seconds number
---@param options TimerOptions?
function game.startTimer(name, seconds, options) end

---Stops all of that name.
---@param name string
function game.stopTimer(name) end

---Raises a `message` event later in this tick.
---@param name string
---@param data? any
function game.send(name, data) end

---The present phase.
---@return string
function game.phase() end

---Changes it at once. `paused` and `title` ask the shell to pause, and to leave the world.
---@param phase string
function game.setPhase(phase) end

---The present level, or empty in an endless world.
---@return string
function game.level() end

---Starts a level afresh when this tick ends.
---@param level string
function game.setLevel(level) end

---Makes the end of this tick the state that the player can go back to.
function game.checkpoint() end

---How many ticks have run.
---@return integer
function game.tick() end

---The time played, in the phases that run.
---@return number
function game.seconds() end

---The time of day, from 0 up to 24.
---@return number
function game.hour() end

---The light there now, from 0 to 15, and how much of the sky's reaches it at any hour.
---@param position Vector
---@return integer, integer
function game.light(position) end

---Adds to the velocity of a walker, a swarm or a body. A body over 50 kg gets less.
---@param entity Entity
---@param velocity Vector
function game.push(entity, velocity) end

---The radius is at most 12. The options are `damage` and `source`.
---@param position Vector
---@param radius number
---@param options BlastOptions?
function game.explode(position, radius, options) end

---Lets items fall there, to be picked up.
---@param item string
---@param position Vector
---@param count integer?
function game.drop(item, position, count) end

---Drops all that it carries.
---@param entity Entity
function game.spill(entity) end

---The options are the `item` or block that crumbs are of, and a `scale`.
---@param effect string
---@param position Vector
---@param options ParticleOptions?
function game.particles(effect, position, options) end

---Loops it in place of the music of the phases that run. Without one, theirs plays again.
---@param sound string?
function game.setMusic(sound) end

---Fades to this loop, or to none.
---@param sound string?
function game.setAmbience(sound) end

---On a tile map: the properties of the tiles there, with those of higher layers winning, and the y of the ground.
---@param position Vector
---@return table, number
function game.tile(position) end

---On a tile map: the points of the path with that name, or the place of each other object that has it.
---@param name string
---@return Vector[]
function game.places(name) end

---Fires one volley. The options are `yaw`, `source` and `team`, which is the source's at first.
---@param pattern string
---@param position Vector
---@param options VolleyOptions?
function game.fire(pattern, position, options) end

---How many of a team, or of all, are in flight.
---@param team integer?
---@return integer
function game.bullets(team) end

---Those end in a spark, and fire nothing.
---@param team integer?
function game.clearBullets(team) end

---Shows it for a moment. The options are `scale`, `tint`, and a `number` to spell with its frames.
---@param sprite string
---@param position Vector
---@param options FlashOptions?
function game.flash(sprite, position, options) end

---Starts it, or starts it again. The options are `from`, a marker, and `at`, where its positions count from.
---@param timeline string
---@param options TimelineOptions?
function game.playTimeline(timeline, options) end

---It raises no more events.
---@param timeline string
function game.stopTimeline(timeline) end

---Where it is, if it is playing.
---@param timeline string
---@return number?
function game.timelineSeconds(timeline) end
