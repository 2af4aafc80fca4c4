---@meta
-- What rules can use, as annotations for a Lua language server. It is never run.

---As {x = 1, y = 2, z = 3}; {1, 2, 3} is taken too.
---@class Vector
---@field x? number
---@field y? number
---@field z? number
---@field [integer] number
---@field length? fun(self: Vector): number
---@field normalized? fun(self: Vector): Vector
---@field dot? fun(self: Vector, other: Vector): number
---@field cross? fun(self: Vector, other: Vector): Vector
---@field distance? fun(self: Vector, other: Vector): number
---@field lerp? fun(self: Vector, other: Vector, share: number): Vector
---@operator add(Vector): Vector
---@operator sub(Vector): Vector
---@operator mul(number|Vector): Vector
---@operator div(number|Vector): Vector
---@operator unm: Vector

---A vector with arithmetic and methods. With one table, a copy of that.
---@param x number|Vector
---@param y? number
---@param z? number
---@return Vector
function vec(x, y, z) end

---Declares steps for `game.startSequence`. A number waits so many seconds. A function gets the run's data; it may
---give false or nil to be asked again in the next tick, or the number of the step to go on with.
---@param name string
---@param steps (number|fun(data: table): (boolean|integer)?)[]
function sequence(name, steps) end

---@class TestOptions
---@field level? string
---@field seed? integer|string
---@field from? string A replay in tests/, whose first state the test starts from.
---@field started? boolean With false, it starts before the world's first tick.

---Declares a test, in a file of tests/.
---@param name string
---@param options TestOptions
---@param body fun(t: Test)
---@overload fun(name: string, body: fun(t: Test))
function test(name, options, body) end

---@class Filter
---@field prefab? string
---@field with? string|string[]
---@field near? Vector
---@field within? number

---@class TimerOptions
---@field repeats? boolean
---@field times? integer
---@field data? any

---@class SoundOptions
---@field volume? number
---@field pitch? number
---@field loops? boolean
---@field name? string
---@field follows? Entity

---@class TweenOptions
---@field easing? string
---@field name? string

---@class PathOptions
---@field height? number
---@field nearest? boolean

---@class CastOptions
---@field shape? "sphere"|"box"|"capsule"|"cylinder"
---@field size? number|Vector
---@field ignore? Entity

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
---@field normal? Vector For a cast: the way out of what it has met.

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

-- What follows is made from the engine's declarations, by scripts/generate.

---Where the entity is. Every entity has one.
---@class Component.transform
---@field position? Vector The position of the middle of its base, in blocks.
---@field yaw? number The direction that it faces, in degrees: 0 is north and 90 is east.
---@field pitch? number The angle above the horizon, in degrees. A negative one looks down.

---A walker's or a glider's input. The player's devices set the player's; behaviours and rules set those of others.
---@class Component.controls
---@field right? number Sideways movement, from -1 (left) to 1 (right).
---@field forward? number Forward movement, from -1 (back) to 1 (ahead).
---@field jump? { held?: boolean, pressed?: boolean } The jump button.
---@field sprint? { held?: boolean, pressed?: boolean } The sprint button.
---@field crouch? { held?: boolean, pressed?: boolean } The crouch button.
---@field dig? { held?: boolean, pressed?: boolean } The button that digs and strikes.
---@field use? { held?: boolean, pressed?: boolean } The button that places, opens, eats and throws.
---@field pick? boolean Pick block: selects the block that is aimed at. It lasts one tick.
---@field aiming? boolean Where the view does not turn: whether it faces where it aims, in place of where it moves.
---@field aim? number How far the aiming stick is pushed. The mouse leaves it at 0.
---@field up? number Climbing, from -1 (down) to 1 (up). In a side view the player's stick sets it.

---A character controller: an upright box that falls, walks, climbs, swims and flies by its `controls`.
---@class Component.walker
---@field halfWidth? number Half the width of its box, in blocks.
---@field height? number The height of its box, in blocks.
---@field crouchedHeight? number The height of its box while it crouches, in blocks.
---@field walkSpeed? number Its walking speed, in blocks a second.
---@field jumpSpeed? number Its upward speed at the start of a jump, in blocks a second.
---@field flySpeed? number Its flying speed, in blocks a second.
---@field safeFall? number Fall damage: each block of a fall beyond this many costs a point of health.
---@field velocity? Vector Its velocity, in blocks a second.
---@field fallFrom? number The height from which its fall is measured: the highest since it last stood, swam or flew.
---@field onGround? boolean Whether it stands on something.
---@field swimming? boolean Whether it is in a liquid.
---@field flying? boolean Whether it flies, free of gravity.
---@field crouching? boolean Whether it is crouching.
---@field sprinting? boolean Whether it is sprinting.
---@field stride? number The distance walked since its last footstep, in blocks.
---@field gravity? number Its downward acceleration, in blocks a second each second.
---@field acceleration? number On the ground: the share of the gap to its wanted speed that one tick closes.
---@field airControl? number The same in the air.
---@field stepHeight? number The highest ledge that it walks up, in blocks.
---@field maxFall? number Its terminal velocity, in blocks a second.
---@field airJumps? integer How often it can jump again before it lands. 1 is a double jump.
---@field coyoteTicks? integer Coyote time: the ticks after walking off an edge in which it can still jump.
---@field bufferTicks? integer Jump buffering: the ticks before landing in which a press counts. With any, holding the button does not jump again.
---@field jumpCut? number Variable jumps: the share of its upward speed that letting go of the button takes.
---@field cornerSlide? number Corner correction: how far it is nudged past a corner that its head clips, in blocks.
---@field solid? boolean Whether it and other walkers block each other.
---@field climbSpeed? number Its speed on a ladder, in blocks a second. With 0 it does not climb.
---@field sprintFactor? number Multiplies its speed while it sprints.
---@field crouchFactor? number Multiplies its speed while it crouches.
---@field swimFactor? number Multiplies its speed in a liquid.
---@field swimRise? number How fast it swims up or down, in blocks a second.
---@field swimSink? number How fast it sinks, in blocks a second.
---@field swimControl? number Its `acceleration` in a liquid.
---@field flySprintFactor? number Multiplies its speed while it sprints in flight.
---@field flyControl? number Its `acceleration` in flight.
---@field eyeDepth? number How far below its top its eye is, in blocks.
---@field strideLength? number The distance between two footsteps, in blocks.
---@field pushStrength? number The momentum that it gives a body that it walks into, in kilogram blocks a second.
---@field pushSpeed? number The most speed that it gives one, in blocks a second.
---@field sprintEffort? number The food points that a tick of sprinting uses up.
---@field jumpEffort? number The food points that a jump uses up.
---@field climbing? boolean Whether it is on a ladder.
---@field jumping? boolean Whether it rises in a jump that `jumpCut` can still shorten.
---@field airJumpsUsed? integer The air jumps since it last stood.
---@field coyoteLeft? integer The ticks of coyote time that are left.
---@field bufferLeft? integer The ticks for which a press of jump still counts.
---@field dropLeft? integer The ticks in which it still falls through one-way platforms.

---Hit points. The entity can be damaged, and dies at 0.
---@class Component.health
---@field points? integer The hit points that are left. They start at `most`.
---@field most? integer Its maximum hit points.
---@field rest? integer The ticks until it may next regenerate.
---@field dead? boolean Whether its `death` event has been raised.
---@field pain? integer Hit flash: the ticks left in which it flashes after damage.
---@field grace? integer Invulnerability frames: the ticks after any damage in which it takes no more.
---@field safe? integer How many of those are left.

---Hunger. Activity and time use it up. The entity regenerates while four fifths are left, and starves at 0.
---@class Component.fullness
---@field points? integer The food points that are left. They start at `most`.
---@field most? integer Its maximum food points.
---@field effort? number Exhaustion, which activity adds to. Each whole unit costs a food point.
---@field idleEffort? number The exhaustion that each second adds, whatever it does.

---Makes a walker drown once its eye has been in a liquid for long enough.
---@class Component.breath
---@field ticks? integer The ticks of air that are left. They start at `most`.
---@field most? integer Its maximum ticks of air.
---@field damage? integer Drowning damage, in points for each second without air.

---Makes a walker respawn, healed and fed, after it has died.
---@class Component.respawn
---@field position? Vector The respawn point. It starts as the entity's first position.
---@field delay? integer The ticks from death until it respawns.
---@field waited? integer The ticks that it has been dead.

---Carries stacks of items. The player's shows in the hotbar, nine to a row.
---@class Component.inventory
---@field size? integer The number of slots. It grows to hold `stacks`.
---@field stacks? { item?: string, count?: integer, wear?: integer }[] What is in each slot: an `item`, a `count`, and a tool's `wear`.
---@field selected? integer The selected slot, from 0.

---Lets the entity dig, strike, place, use and pick up by its `controls`. It needs a walker and an inventory.
---@class Component.builder
---@field reach? number How far it reaches, in blocks.
---@field wait? integer The ticks until a held button repeats.
---@field damage? integer The damage of an unarmed blow, in points.
---@field knockback? number The speed that a blow gives the target, in blocks a second.
---@field hand? string The item that is drawn as the player's empty hand.
---@field swing? integer The ticks left of the arm's swing animation.
---@field opened? Entity? The entity of the container block that it has open.
---@field arm? string A model that is drawn as [the player's arm](survival.md#the-arm), in place of `hand`.

---Draws the entity as an item or a block.
---@class Component.figure
---@field item? string The item or block. With none, nothing is drawn.
---@field size? number Its drawn size, in blocks.
---@field spin? number How fast the picture turns, in degrees a second.
---@field bob? number How far the picture floats up and down, in blocks.
---@field glows? boolean Whether it is unlit, and so bright in the dark.

---Draws the entity as a glTF or .vox model, whose front faces +z.
---@class Component.model
---@field file? string The model's name in assets/models.
---@field scale? number The blocks that one unit of the file measures.
---@field clip? string The animation clip to play. With none, it shows the rest pose.
---@field loops? boolean Whether the clip loops. If not, it holds its last frame.
---@field speed? number Multiplies the clip's playback speed.
---@field blend? number The crossfade between clips, in seconds.
---@field tint? Vector Red, green and blue, which multiply its colours.
---@field glows? boolean Whether it is unlit, and so bright in the dark.
---@field shadow? number The radius of its blob shadow, in blocks.
---@field now? { clip?: string, loops?: boolean, since?: integer } The clip that is playing.
---@field before? { clip?: string, loops?: boolean, since?: integer } The clip that is fading out.
---@field clipsFrom? string[] Other models whose clips it plays too. They move its nodes of the same names.
---@field hide? string[] The nodes that are not drawn, with all that hangs on them.
---@field texture? string An image in assets/models or assets/textures, in place of its own.
---@field turn? number Turns it clockwise as seen from above, in degrees. One that faces -z needs 180.

---An animation state machine: chooses the clip of its model or sprite by whether it moves, attacks or is dead.
---@class Component.gait
---@field idle? string The clip for standing still.
---@field walk? string The clip for moving.
---@field attack? string The clip for attacking.
---@field die? string The clip for dying.
---@field attacking? integer The ticks left in which it plays `attack`.
---@field jump? string The clip for a walker in the air, if it has one.
---@field climb? string The clip for a walker on a ladder, if it has one.

---A box that rays, triggers and other hitboxes can hit. A walker needs none: its own box serves.
---@class Component.hitbox
---@field size? Vector The box's size, in blocks.
---@field solid? boolean Whether walkers and bodies collide with it, as with a door. A `mover` makes it so too.
---@field oneWay? boolean Whether it is a platform that stops only what comes down on it.
---@field slippery? number The share of their grip that walkers lose on it.
---@field bouncy? number The speed at which it throws walkers up, in blocks a second.

---A region that raises `triggerEnter` and `triggerLeave` for walkers and hitboxes.
---@class Component.trigger
---@field size? Vector The region's size, in blocks.

---A [rigid body](physics.md), which falls, tumbles and stacks. Its middle is half its height over its position. On a walker it does nothing.
---@class Component.body
---@field shape? "box"|"sphere"|"capsule"|"cylinder"|"hull"|"voxels" The collision shape. A capsule and a cylinder start upright. A `hull` wraps the entity's `model`, and `voxels` are the blocks of its `structure`.
---@field size? Vector The size of the shape. Only `voxels` can be longer than 16 blocks. What is round takes its diameter from x.
---@field mass? number In kilograms. A walker can push about 200. Voxels take theirs from their blocks.
---@field friction? number The friction of its surface. 0 slides like ice.
---@field bounce? number Restitution: the share of its speed that it keeps in a bounce.
---@field buoyancy? number How strongly liquids lift it. Above 1 it floats.
---@field solid? boolean Whether everything collides with it. If not, only blocks and solid bodies do, and it cannot be hit.
---@field upright? boolean Whether its rotation is locked.
---@field velocity? Vector Its velocity, in blocks a second.
---@field spin? Vector Its angular velocity, in degrees a second about each axis.
---@field rotation? { x?: number, y?: number, z?: number, w?: number } Its rotation as a quaternion, applied after its yaw.
---@field calm? number The seconds for which it has hardly moved. After enough, it sleeps.
---@field asleep? boolean Whether it is asleep: not simulated until something disturbs it.
---@field touching? boolean Whether it is in contact with a block.
---@field kinematic? boolean Whether it pushes and carries others, and nothing pushes it. Its `velocity` and `spin`, a `mover` or a rule move it.
---@field gravity? number Multiplies gravity for it. With 0 it hovers, and below 0 it rises.
---@field drag? number Air resistance: the share of its speed that it loses in a second.
---@field parts? { shape?: "box"|"sphere"|"capsule"|"cylinder"|"hull"|"voxels", size?: Vector, at?: Vector, turn?: Vector }[] A compound shape, in place of `shape`.
---@field structure? string For `voxels`: the structure that it starts as.
---@field settles? boolean For `voxels`: whether it turns back into blocks of the level when it comes to rest.
---@field sunk? number How much lower it is than its position says, which cannot go below y = 0.

---Makes a body damage the first thing that it hits, once.
---@class Component.projectile
---@field damage? integer The damage of a hit, in points.
---@field knockback? number The speed that a hit gives the target, in blocks a second.
---@field breaks? boolean Whether a hit removes the entity. If not, it removes only this component.
---@field source? Entity? The entity that threw it, which it passes through.

---Explodes when its fuse has burnt down, and is removed.
---@class Component.explosive
---@field radius? number The radius of the crater, in blocks. Damage reaches twice as far.
---@field damage? integer The damage at the centre, in points.
---@field fuse? integer The length of the fuse, in ticks.
---@field lit? boolean Whether the fuse burns.
---@field burnt? integer The ticks for which the fuse has burnt.
---@field source? Entity? The entity that gets the credit for its damage, if not itself.

---A dropped item, which goes into the inventory of a builder who comes near.
---@class Component.pickup
---@field item? string The item's name.
---@field count? integer The number of items.
---@field wait? integer The ticks until it can be picked up.
---@field wear? integer How much of the item's `durability` is used up.

---Shortly after the entity dies, it drops its inventory and these items, and is removed.
---@class Component.loot
---@field items? { item?: string, count?: integer, most?: integer, chance?: number }[] Its loot table, as in a block's `loot`.
---@field delay? integer The ticks from its death until it drops them, which count down.

---Removes the entity after a time. The time stands still while the player is far away.
---@class Component.lifetime
---@field ticks? integer The ticks that are left.

---Walks about and rests by turns, and avoids drops and liquids.
---@class Component.wander
---@field pace? number The share of its walking speed that it wanders at.
---@field rest? integer The mean length of a rest, in ticks.
---@field left? integer The ticks until it starts or stops walking.
---@field strolling? boolean Whether it is walking, and not resting.
---@field heading? number The yaw that it walks towards.

---Runs from whatever hurts it, and from a player who comes close.
---@class Component.flee
---@field ticks? integer How long it runs away, in ticks.
---@field shyness? number How close the player may come, in blocks.
---@field left? integer The ticks left in which it runs away.
---@field from? Vector The position that it runs away from.

---Pathfinds to the player once it has seen or been hurt by them, or to a target that a rule sets.
---@class Component.chase
---@field sight? number How far it sees, in blocks.
---@field distance? number It stops at this distance in blocks, if it can see the target.
---@field patience? integer It gives up after this many ticks without sight of the target.
---@field target? Entity? The entity that it chases.
---@field unseen? integer The ticks since it last saw the target.

---A melee attack on the target of its `chase`.
---@class Component.melee
---@field damage? integer The damage of one blow, in points.
---@field reach? number Its range, from its middle to the target's box, in blocks.
---@field knockback? number The speed that a blow gives the target, in blocks a second.
---@field every? integer Cooldown: the ticks between blows.
---@field windup? integer The ticks from the start of a blow until it lands.
---@field wait? integer The ticks until the next blow.

---A ranged attack: throws a prefab at the target of its `chase`, allowing for gravity.
---@class Component.ranged
---@field prefab? string The prefab that it throws, which needs a `body`.
---@field range? number The farthest that it throws from, in blocks.
---@field speed? number The speed of a throw, in blocks a second.
---@field spread? number Inaccuracy: how far it may miss, in blocks for each block of distance.
---@field every? integer Cooldown: the ticks between throws.
---@field windup? integer The ticks from the start of a throw until it lets go.
---@field wait? integer The ticks until the next throw.

---Stops beside the target of its `chase` and lights its own `explosive`. It puts the fuse out if the target gets away.
---@class Component.ambush
---@field near? number The distance at which it lights the fuse, in blocks.
---@field far? number The distance at which it puts the fuse out, in blocks.

---Draws the entity as a flat picture.
---@class Component.sprite
---@field look? string The sprite, from sprites.json or an Aseprite file.
---@field scale? number Multiplies the sprite's size.
---@field lift? number The height of its middle above the entity's position, in blocks. A `standing` one never sinks below its feet.
---@field tint? Vector Red, green and blue, which multiply its colours.
---@field opacity? number From 0, invisible, to 1, opaque.
---@field clip? string The clip to play. With none, it plays the sprite's `frames`.
---@field loops? boolean With false, even a clip that loops is played once.
---@field frame? integer Holds this frame of the clip, or without one this cell of the sheet, from 0. With -1 it plays.
---@field flip? boolean Whether it is mirrored left to right.
---@field now? { look?: string, clip?: string, since?: integer } The clip that is playing.

---Shows a health bar above the entity while it is hurt and alive.
---@class Component.healthBar
---@field width? number The bar's width, in blocks.
---@field lift? number The bar's height above the entity's position, in blocks.
---@field color? Vector The bar's colour, as red, green and blue.
---@field always? boolean Whether it shows at full health too.

---A hurtbox: an upright cylinder that is damaged by the bullets and the touch of other teams.
---@class Component.target
---@field team? integer Its team. Bullets hurt only other teams, and those that it fires are of this one.
---@field radius? number The cylinder's radius, in blocks. With 0, nothing hits it or aims at it.
---@field height? number The cylinder's height, in blocks.
---@field touch? integer Contact damage: the points that it deals to an enemy in each tick that they overlap.
---@field grace? integer The invulnerability frames that a hit gives it, in ticks.
---@field safe? integer Invulnerability frames: the ticks left in which nothing can hit it.
---@field digits? string Damage numbers: a sprite with the ten digits, which shows the damage of each hit.
---@field sound? string The sound of a hit on it.

---Fires a pattern of bullets. Without a `target` component, it is on team 0.
---@class Component.emitter
---@field pattern? string The bullet pattern, from patterns.json.
---@field firing? boolean Whether it is firing.
---@field range? number It fires only while an enemy's middle is within this many blocks. With 0, it always fires.
---@field turns? boolean Whether its entity turns to face the nearest enemy in `range` as it fires, as a turret does.
---@field height? number The height of its bullets above its position, in blocks.
---@field rate? number Multiplies the pattern's rate of fire, up to one volley a tick.
---@field extra? integer Bullets added to each volley.
---@field damage? integer Damage added to each bullet.
---@field pierce? integer Targets added to the number that each bullet passes through.
---@field wait? number Cooldown: the ticks until the next volley.
---@field volley? integer The number of volleys that it has fired.

---A cheap chaser for large crowds: it glides towards the nearest player at its own height, round walls and clear of other targets.
---@class Component.swarm
---@field speed? number Its top speed, in blocks a second.
---@field distance? number The distance that it keeps from the player, in blocks.
---@field orbit? number The share of its speed with which it circles the player. A wall reverses the direction.
---@field weight? number Knockback resistance: a push is divided by this.
---@field velocity? Vector Its velocity, in blocks a second.

---A pickup with a magnet: it flies to a player who comes near, raises the event `collect`, and is removed.
---@class Component.collectible
---@field range? number The magnet's range, in blocks.
---@field wait? integer The ticks until it can be collected.
---@field velocity? Vector Its velocity while it waits, which slows to a stop.

---Keeps the world running round the entity, however far from the players it is.
---@class Component.awake
---@field radius? number How far round it entities move and act, in blocks.

---Moves by its `controls` without gravity, as a ship or a cursor does. A player whose prefab has one is no walker.
---@class Component.glider
---@field speed? number Its top speed, in blocks a second.
---@field acceleration? number The share of the gap to its wanted speed that one tick closes. With 0 it keeps its `velocity`.
---@field collides? boolean Whether blocks and platforms stop it, by its `hitbox` if it has one. A map's edges always do.
---@field bounds? { from?: Vector, to?: Vector } A box that its position stays in.
---@field velocity? Vector Its velocity, in blocks a second.

---Moves the entity along a path. With a `hitbox` it is a platform that carries and pushes. A walker walks the path by its `controls`.
---@class Component.mover
---@field path? Vector[] Its points in the world, or the name of a map's path. It goes to the first from where it is. Changing it starts again.
---@field speed? number Its speed, in blocks a second.
---@field mode? "loop"|"pingPong"|"once" After the last point it goes on to the first, turns back, or stops.
---@field wait? number The seconds that it rests at each end.
---@field carries? boolean Whether its `hitbox` is solid. Turn it off for a foe or a blade.
---@field turns? boolean Whether it faces where it goes.
---@field next? integer The point that it is heading for, from 1.
---@field backwards? boolean Whether it is on its way back.
---@field arrived? boolean Whether it has stopped at the end.
---@field waitLeft? integer The ticks of rest that are left.
---@field travelled? number How far it has come, in blocks.

---A [way to see the world](cameras.md). The player's is used, or else the level's first, until `game.setCamera` chooses another.
---@class Component.camera
---@field view? "first"|"behind"|"above"|"tilted"|"side"|"fixed" Where it looks from. On a map, a view that the map cannot have gives the map's own.
---@field follows? string[] An entity or a name, or a list of them, all of which it keeps in view. With none, it follows its own entity if that moves, and else the players.
---@field distance? number On voxels: how far from them it is, in blocks. With 0, `behind` has 5 and the others follow `sight`.
---@field offset? Vector Shifts the point that it looks at, in blocks. For `behind`, x is rightwards and z backwards.
---@field yaw? number On voxels: where it looks, in degrees. `behind` and `fixed` add it to their entity's.
---@field pitch? number On voxels: its angle above the horizon. With 0, `behind` starts at -15 and `tilted` has -50.
---@field fieldOfView? number On voxels: the vertical one, in degrees. With 0, `above`, `tilted` and `side` have 35, and the others the player's setting.
---@field sight? number About how many rows or blocks high the view is. For `first`, `behind` and `fixed` on voxels: how far it sees things move. 0 is the level's own.
---@field lag? number Smoothing: the seconds in which it makes up about two thirds of its way.
---@field deadZone? Vector How far they can go from the middle before it follows, in blocks. One number counts for all axes.
---@field lookAhead? number Where the view does not turn: how far ahead of a single entity it looks, in blocks, easing round as that turns.
---@field bounds? { from?: Vector, to?: Vector } A box. On a map the whole view stays in it, and on voxels the point that it looks at.
---@field strafe? boolean For `behind`: whether the player faces with the camera, and not where they go. One with a `builder` or an `emitter` always does.

---A [door](levels.md) to a level, for a player who walks into its `trigger`. Without a trigger, it gets one.
---@class Component.portal
---@field level? string The level that it leads to.
---@field at? string The spawn point or the entity there at which the players arrive. Without one, it is the level's start.
---@field transition? "fade"|"iris"|"none" How the picture changes.
---@field open? boolean Whether it lets players through. A locked door is one that is not.

---Uncovers the [minimap](huds.md#the-minimap) round it. A level with an explorer shows only what has been uncovered.
---@class Component.explorer
---@field radius? number How far it sees, in blocks.

---A [light](lighting.md#lights-that-move) that moves with the entity, and that walls block. It changes only the picture.
---@class Component.light
---@field color? Vector Its colour.
---@field range? number How far it reaches, in blocks. With 0 it is off.
---@field brightness? number Multiplies its colour.
---@field flicker? number How much it wavers, as a flame does.
---@field lift? number Its height above the entity's position, in blocks.

---[Joins](joints.md) the entity's `body` to another entity, or to the world.
---@class Component.joint
---@field kind? "fixed"|"point"|"hinge"|"slider"|"spring"|"rope" `fixed` welds, `point` is a ball joint, `hinge` turns about its axis and `slider` moves along it. `spring` and `rope` span a length.
---@field to? Entity? The other entity, or its name. Without one, the world.
---@field at? Vector The anchor, from the position of the entity that it holds and in that one's axes. That is `from`, or else its own.
---@field axis? Vector The axis of a hinge or a slider, in those axes too.
---@field limits? number[] The least and the most `travel`, such as `[-90, 90]`, and for a hinge within 180 each way. For a `point`, the most that its axis swings.
---@field motor? { speed?: number, force?: number } Drives a hinge, a slider, a spring or a rope.
---@field breaksAt? number The force or torque that breaks it. A kilogram weighs 20. With 0 nothing does.
---@field toAt? Vector The far end of a spring or a rope: from the position of `to`, or without one from this entity's.
---@field length? number The length of a rope, or of a spring at rest. With 0 it takes the distance that it starts with.
---@field stiffness? number How often a second it would swing: a spring, for which 0 means 2, or a hinge or a slider that springs back.
---@field damping? number The damping ratio of that. With 1 it does not overshoot.
---@field collides? boolean Whether the two bodies collide. Those on a spring or a rope always do.
---@field from? Entity? An entity that it holds in place of its own. That gives a body a second joint.
---@field thickness? number How thick a spring or a rope is drawn. With 0 it is not.
---@field color? Vector Its colour.
---@field travel? number How far a hinge has turned in degrees, a slider has slid, or a spring or a rope reaches.
---@field made? boolean Whether it has taken hold. Set it to false to join the two anew where they are.
---@field anchor? Vector Where it has taken hold of the other end.
---@field rest? { x?: number, y?: number, z?: number, w?: number } Its rotation there.

---Makes the entity [move with another](joints.md#attaching), or with a node of that one's model.
---@class Component.attached
---@field to? Entity? The other entity, or its name.
---@field offset? Vector Its position from that of the other or of the node, in blocks along their axes.
---@field node? string A node of the other's model, such as a hand.
---@field turn? Vector Its rotation there, in degrees about x, y and z.
---@field outlives? boolean Whether it is let go when the other is removed. If not, it is removed too, unless it is a player.
---@field rotation? { x?: number, y?: number, z?: number, w?: number } Its rotation in the world, as a quaternion.

---Makes the entity's `body` a [car or a boat](vehicles.md) that a walker can drive.
---@class Component.vehicle
---@field wheels? { at?: Vector, radius?: number, steers?: boolean, drives?: boolean, lift?: number, roll?: number }[] Its wheels. Without any it is a boat, whose body needs `buoyancy`.
---@field power? number Its acceleration, in blocks a second each second.
---@field steering? number The most that its wheels turn, in degrees. A boat turns by twice that in a second.
---@field topSpeed? number In blocks a second. Backwards it is half of that.
---@field brakes? number Its deceleration when it brakes.
---@field grip? number The friction of its tyres. With less it drifts.
---@field suspension? number How far a wheel can rise or drop, in blocks.
---@field stiffness? number How often a second it would bounce on its springs.
---@field damping? number The damping ratio of that. With 1 it does not bounce.
---@field throttle? number From -1 (back) to 1 (ahead). The driver sets it, or without one a rule may.
---@field steer? number Likewise, from -1 (left) to 1 (right).
---@field brake? number Likewise. It is on while the throttle is at 0 and there is no driver.
---@field wheelModel? string The model that each wheel is drawn as. It has a radius of 1 about its origin, and x is its axle.
---@field seat? Vector Where the driver's feet are, from the vehicle's position.
---@field boardable? boolean Whether a player gets in and out with the action `use`.
---@field driver? Entity? Who drives it. `game.ride` sets it.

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
---@field awake Component.awake
---@field glider Component.glider
---@field mover Component.mover
---@field camera Component.camera
---@field portal Component.portal
---@field explorer Component.explorer
---@field light Component.light
---@field joint Component.joint
---@field attached Component.attached
---@field vehicle Component.vehicle
---@field [string] any The game's own components.

---@class Event.start
---@field level string
---@field first boolean
---@field away number
---@field at string?

---A world or a level begins. Unless it is the `first` visit, the level is [as it was left](levels.md) `away` seconds of the clock ago. Loading a save is no start.
---@param event "start"
---@param rule fun(event: Event.start)
function on(event, rule) end

---A world or a level begins. Unless it is the `first` visit, the level is [as it was left](levels.md) `away` seconds of the clock ago. Loading a save is no start.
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
---@field count integer

---A timer is due. `count` says for which time, from 1.
---@param event "timer"
---@param rule fun(event: Event.timer)
function on(event, rule) end

---A timer is due. `count` says for which time, from 1.
---@param event "timer"
---@param name string
---@param rule fun(event: Event.timer)
function on(event, name, rule) end

---@class Event.sequenceStep
---@field name string
---@field step integer
---@field data any

---A [sequence](sequences.md#sequences) begins, or goes on after a wait.
---@param event "sequenceStep"
---@param rule fun(event: Event.sequenceStep)
function on(event, rule) end

---A [sequence](sequences.md#sequences) begins, or goes on after a wait.
---@param event "sequenceStep"
---@param name string
---@param rule fun(event: Event.sequenceStep)
function on(event, name, rule) end

---@class Event.action
---@field name string
---@field value any
---@field player integer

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
---@field player integer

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

---@class Event.playerJoined
---@field player integer
---@field entity Entity

---A [player](players.md) other than the first has joined.
---@param event "playerJoined"
---@param rule fun(event: Event.playerJoined)
function on(event, rule) end

---@class Event.playerLeft
---@field player integer
---@field entity Entity

---One has left. Their entity can be read until the tick ends.
---@param event "playerLeft"
---@param rule fun(event: Event.playerLeft)
function on(event, rule) end

---@class Event.land
---@field entity Entity
---@field block string
---@field material string
---@field position Vector
---@field fall number

---A walker comes down. `position` is the cell under it, whose `block` is `air` if it is on an entity.
---@param event "land"
---@param rule fun(event: Event.land)
function on(event, rule) end

---A walker comes down. `position` is the cell under it, whose `block` is `air` if it is on an entity.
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

---@class Event.jump
---@field entity Entity

---A walker jumps.
---@param event "jump"
---@param rule fun(event: Event.jump)
function on(event, rule) end

---A walker jumps.
---@param event "jump"
---@param name string
---@param rule fun(event: Event.jump)
function on(event, name, rule) end

---@class Event.bounce
---@field entity Entity
---@field block string
---@field material string
---@field position Vector

---Something `bouncy` throws a walker up.
---@param event "bounce"
---@param rule fun(event: Event.bounce)
function on(event, rule) end

---Something `bouncy` throws a walker up.
---@param event "bounce"
---@param name string
---@param rule fun(event: Event.bounce)
function on(event, name, rule) end

---@class Event.fellOut
---@field entity Entity

---A walker or a body has dropped off a side-view map, through the gaps of a density's terrain, or well below all the blocks of a level that is not generated. It lands at y = 0. Walkers that ride a body or stand on it fall out with it.
---@param event "fellOut"
---@param rule fun(event: Event.fellOut)
function on(event, rule) end

---A walker or a body has dropped off a side-view map, through the gaps of a density's terrain, or well below all the blocks of a level that is not generated. It lands at y = 0. Walkers that ride a body or stand on it fall out with it.
---@param event "fellOut"
---@param name string
---@param rule fun(event: Event.fellOut)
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

---@class Event.collision
---@field entity Entity
---@field other Entity

---Two walkers or hitboxes begin to overlap, or to touch if one is solid. Each gets the event.
---@param event "collision"
---@param rule fun(event: Event.collision)
function on(event, rule) end

---Two walkers or hitboxes begin to overlap, or to touch if one is solid. Each gets the event.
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
---@field target Entity?

---A builder presses use with an item in hand, perhaps on a `target`.
---@param event "itemUsed"
---@param rule fun(event: Event.itemUsed)
function on(event, rule) end

---A builder presses use with an item in hand, perhaps on a `target`.
---@param event "itemUsed"
---@param name string
---@param rule fun(event: Event.itemUsed)
function on(event, name, rule) end

---@class Event.itemBroke
---@field entity Entity
---@field item string

---A tool has worn out.
---@param event "itemBroke"
---@param rule fun(event: Event.itemBroke)
function on(event, rule) end

---A tool has worn out.
---@param event "itemBroke"
---@param name string
---@param rule fun(event: Event.itemBroke)
function on(event, name, rule) end

---@class Event.blockTick
---@field block string
---@field position Vector

---A block with `ticksEvery` gets a [random tick](growing.md#random-ticks).
---@param event "blockTick"
---@param rule fun(event: Event.blockTick)
function on(event, rule) end

---A block with `ticksEvery` gets a [random tick](growing.md#random-ticks).
---@param event "blockTick"
---@param name string
---@param rule fun(event: Event.blockTick)
function on(event, name, rule) end

---@class Event.blockTimer
---@field block string
---@field position Vector

---The timer that `game.startBlockTimer` gave a block is due.
---@param event "blockTimer"
---@param rule fun(event: Event.blockTimer)
function on(event, rule) end

---The timer that `game.startBlockTimer` gave a block is due.
---@param event "blockTimer"
---@param name string
---@param rule fun(event: Event.blockTimer)
function on(event, name, rule) end

---@class Event.bodyHit
---@field entity Entity
---@field other Entity?
---@field position Vector
---@field normal Vector
---@field speed number
---@field strength number

---A body runs into a block, a body or a walker, at a `speed` of over 1.5. Each of the two gets it. `strength` is the impulse, in kilogram blocks a second, and `normal` points at the `entity`.
---@param event "bodyHit"
---@param rule fun(event: Event.bodyHit)
function on(event, rule) end

---A body runs into a block, a body or a walker, at a `speed` of over 1.5. Each of the two gets it. `strength` is the impulse, in kilogram blocks a second, and `normal` points at the `entity`.
---@param event "bodyHit"
---@param name string
---@param rule fun(event: Event.bodyHit)
function on(event, name, rule) end

---@class Event.jointBroke
---@field entity Entity
---@field other Entity?
---@field position Vector
---@field force number

---A joint breaks, or with a `force` of 0 has lost its other end. The `entity` no longer has the component.
---@param event "jointBroke"
---@param rule fun(event: Event.jointBroke)
function on(event, rule) end

---A joint breaks, or with a `force` of 0 has lost its other end. The `entity` no longer has the component.
---@param event "jointBroke"
---@param name string
---@param rule fun(event: Event.jointBroke)
function on(event, name, rule) end

---@class Event.ride
---@field vehicle Entity
---@field entity Entity

---An entity gets into a vehicle.
---@param event "ride"
---@param rule fun(event: Event.ride)
function on(event, rule) end

---An entity gets into a vehicle.
---@param event "ride"
---@param name string
---@param rule fun(event: Event.ride)
function on(event, name, rule) end

---@class Event.dismount
---@field vehicle Entity
---@field entity Entity

---It gets out.
---@param event "dismount"
---@param rule fun(event: Event.dismount)
function on(event, rule) end

---It gets out.
---@param event "dismount"
---@param name string
---@param rule fun(event: Event.dismount)
function on(event, name, rule) end

---@class Event.collapse
---@field entity Entity
---@field blocks integer

---Blocks have lost their support, and have become a body.
---@param event "collapse"
---@param rule fun(event: Event.collapse)
function on(event, rule) end

---@class Event.bodySplit
---@field entity Entity
---@field piece Entity

---A `piece` has come off a body of voxels.
---@param event "bodySplit"
---@param rule fun(event: Event.bodySplit)
function on(event, rule) end

---@class Event.bodySettled
---@field entity Entity
---@field blocks integer

---Such a body has turned back into blocks of the level. It can be read until the tick ends.
---@param event "bodySettled"
---@param rule fun(event: Event.bodySettled)
function on(event, rule) end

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

---@class Event.clipEnd
---@field entity Entity
---@field clip string

---A sprite's clip that does not loop has shown its last frame.
---@param event "clipEnd"
---@param rule fun(event: Event.clipEnd)
function on(event, rule) end

---A sprite's clip that does not loop has shown its last frame.
---@param event "clipEnd"
---@param name string
---@param rule fun(event: Event.clipEnd)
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

---@class Event.dialogueLine
---@field speaker string?
---@field text string
---@field tags string[]
---@field node string
---@field entity Entity?

---A [conversation](dialogue.md) shows a line, and waits. Its subject is the speaker.
---@param event "dialogueLine"
---@param rule fun(event: Event.dialogueLine)
function on(event, rule) end

---A [conversation](dialogue.md) shows a line, and waits. Its subject is the speaker.
---@param event "dialogueLine"
---@param name string
---@param rule fun(event: Event.dialogueLine)
function on(event, name, rule) end

---@class Event.dialogueChoices
---@field choices table[]
---@field node string
---@field entity Entity?

---It offers options, each with its `text`, `enabled` and `tags`, and waits. Its subject is the node.
---@param event "dialogueChoices"
---@param rule fun(event: Event.dialogueChoices)
function on(event, rule) end

---It offers options, each with its `text`, `enabled` and `tags`, and waits. Its subject is the node.
---@param event "dialogueChoices"
---@param name string
---@param rule fun(event: Event.dialogueChoices)
function on(event, name, rule) end

---@class Event.dialogueCommand
---@field name string
---@field arguments string[]
---@field text string
---@field node string
---@field entity Entity?

---It has come to a command, and goes on once the rules have answered. Its subject is the name.
---@param event "dialogueCommand"
---@param rule fun(event: Event.dialogueCommand)
function on(event, rule) end

---It has come to a command, and goes on once the rules have answered. Its subject is the name.
---@param event "dialogueCommand"
---@param name string
---@param rule fun(event: Event.dialogueCommand)
function on(event, name, rule) end

---@class Event.dialogueEnd
---@field node string
---@field entity Entity?

---It is over. Its subject is the node that it began at.
---@param event "dialogueEnd"
---@param rule fun(event: Event.dialogueEnd)
function on(event, rule) end

---It is over. Its subject is the node that it began at.
---@param event "dialogueEnd"
---@param name string
---@param rule fun(event: Event.dialogueEnd)
function on(event, name, rule) end

---@class Event.pathEnd
---@field entity Entity

---A mover reaches an end of its path.
---@param event "pathEnd"
---@param rule fun(event: Event.pathEnd)
function on(event, rule) end

---A mover reaches an end of its path.
---@param event "pathEnd"
---@param name string
---@param rule fun(event: Event.pathEnd)
function on(event, name, rule) end

---@class Event.moverBlocked
---@field entity Entity
---@field other Entity

---A platform waits for this tick, since it would crush a walker.
---@param event "moverBlocked"
---@param rule fun(event: Event.moverBlocked)
function on(event, rule) end

---A platform waits for this tick, since it would crush a walker.
---@param event "moverBlocked"
---@param name string
---@param rule fun(event: Event.moverBlocked)
function on(event, name, rule) end

---@class Event.tweenEnd
---@field entity Entity
---@field name string

---A tween has arrived. `name` is the option that it was given, or empty.
---@param event "tweenEnd"
---@param rule fun(event: Event.tweenEnd)
function on(event, rule) end

---A tween has arrived. `name` is the option that it was given, or empty.
---@param event "tweenEnd"
---@param name string
---@param rule fun(event: Event.tweenEnd)
function on(event, name, rule) end

---@class Event.pointer
---@field position Vector
---@field cell Vector?
---@field before Vector?
---@field entity Entity?
---@field button string?
---@field player integer

---The [pointer](pointer.md) moves, or a button of it goes down or up. Narrow it by `move`, `press` or `release`.
---@param event "pointer"
---@param rule fun(event: Event.pointer)
function on(event, rule) end

---The [pointer](pointer.md) moves, or a button of it goes down or up. Narrow it by `move`, `press` or `release`.
---@param event "pointer"
---@param name string
---@param rule fun(event: Event.pointer)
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

---The player with that number, which is 1 at first, or `nil` for one who has not joined.
---@param number integer?
---@return Entity
function game.player(number) end

---All who have joined, by their numbers.
---@return Entity[]
function game.players() end

---The number of the player that an entity is, or `nil`.
---@param entity Entity?
---@return integer?
function game.playerOf(entity) end

---The first entity with this name.
---@param name string
---@return Entity?
function game.find(name) end

---The entities of a `prefab`, `with` a component or a list of them, or `near` a position (nearest first) and `within` a distance of it.
---@param filter Filter?
---@return Entity[]
function game.query(filter) end

---Whether the entity exists and has not been removed.
---@param entity Entity?
---@return boolean
function game.exists(entity) end

---Makes an entity, unless the world is full. `changes` may hold its `name`, and components with the fields to change.
---@param prefab string
---@param position Vector
---@param changes table?
---@return Entity?
function game.spawn(prefab, position, changes) end

---A copy of a prefab's components with all their fields, such as a price to show before one is made.
---@param prefab string
---@return table
function game.prefab(prefab) end

---Removes an entity when this tick ends. Until then it can be read. A player other than the first leaves the game.
---@param entity Entity
function game.remove(entity) end

---The block's name, and its name with its states, such as `door[open=true]`. A tile map has [names of its own](maps.md#collision).
---@param position Vector
---@return string, string
function game.block(position) end

---Shows a short message, translated.
---@param text string
function game.toast(text) end

---Raises a `message` event later in this tick.
---@param name string
---@param data? any
function game.send(name, data) end

---The present phase.
---@return string
function game.phase() end

---Changes the phase at once. `paused` asks the shell to pause, and `title` to leave the world.
---@param phase string
function game.setPhase(phase) end

---The present level, or empty in an endless world.
---@return string
function game.level() end

---How many ticks have run.
---@return integer
function game.tick() end

---The time played, in the phases that run.
---@return number
function game.seconds() end

---Starts a timer that raises the event `timer`. The options are `repeats`, the number of `times` that it is due, and `data`. It replaces a timer with the same name and data.
---@param name string
---@param seconds number
---@param options TimerOptions?
function game.startTimer(name, seconds, options) end

---Stops all timers of that name.
---@param name string
function game.stopTimer(name) end

---Starts a run of a [sequence](sequences.md#sequences), later in this tick. Its steps get `data`, and may change it.
---@param name string
---@param data table?
function game.startSequence(name, data) end

---Stops all runs of a sequence.
---@param name string
function game.stopSequence(name) end

---The light level at a position now, from 0 to 15, and its sky light at any hour.
---@param position Vector
---@return integer, integer
function game.light(position) end

---Starts an effect of particles.json. The options are `scale`, and the `item` or block that its crumbs are made of.
---@param effect string
---@param position Vector
---@param options ParticleOptions?
function game.particles(effect, position, options) end

---Smooth noise from -1 to 1, which follows from the world's seed. It takes about 1 to get from one value to an unrelated one.
---@param x number
---@param y number?
---@param z number?
---@return number
function game.noise(x, y, z) end

---Plays a [sound](sounds.md). With a position, it comes from there and fades with distance. The options are `volume`, `pitch`, `loops`, `name`, and an entity that it `follows`.
---@param sound string
---@param position Vector?
---@param options SoundOptions?
function game.playSound(sound, position, options) end

---Stops the sounds with that `name`, which is the sound's own at first, within `fade` seconds.
---@param name string
---@param fade number?
function game.stopSound(name, fade) end

---Opens a screen over the game, which Back closes. It takes the place of one that is open by that name.
---@param screen string
---@param properties table?
function game.open(screen, properties) end

---Closes a screen, if it is open.
---@param screen string
function game.close(screen) end

---Loops a sound in place of the music of the phases that run. Without a sound, their music plays again.
---@param sound string?
function game.setMusic(sound) end

---Fades the ambient loop to this sound, or to silence.
---@param sound string?
function game.setAmbience(sound) end

---[Goes to a level](levels.md) when this tick ends. The options are the spawn point or the entity to arrive `at`, and the `transition`: `fade`, `iris` or `none`.
---@param level string
---@param options LevelOptions?
function game.setLevel(level, options) end

---Forgets how a level was left, so that the next visit starts it afresh.
---@param level string
function game.resetLevel(level) end

---Sets a checkpoint: the state at the end of this tick is the one that the player can go back to.
function game.checkpoint() end

---The time of day, from 0 up to 24.
---@return number
function game.hour() end

---The day, from 1. The next begins at midnight.
---@return integer
function game.day() end

---Moves the clock on to the next time that it shows this hour, which may be tomorrow.
---@param hour number
function game.setHour(hour) end

---On a tile map: the properties of the tiles there, with those of higher layers winning, and the y of the ground, or in a side view of the cell's bottom.
---@param position Vector
---@return table, number
function game.tile(position) end

---On a tile map: the points of the path with that name, or the place of each other object that has it.
---@param name string
---@return Vector[]
function game.places(name) end

---On a tile map: the objects with that name, class or id, each with its `id`, `name`, `class`, `position`, `points`, `width` and `height` in pixels, and `properties`. A property that refers to an object holds its id, and a file its name.
---@param which string|integer
---@return table[]
function game.objects(which) end

---Where a tile map lies in its Tiled or LDtk world: `world`, and `x`, `y`, `width` and `height` in pixels. It is `nil` for a level in none.
---@param level string
---@return table?
function game.worldPlace(level) end

---[Sets a tile](growing.md#changing-tiles) of a layer: `"tileset:id"`, a tile's class, a terrain's name, or `nil` for none. Beyond the map it does nothing.
---@param layer string
---@param position Vector
---@param tile string?
function game.setTile(layer, position, tile) end

---The same for a rectangle of cells, with both corners included.
---@param layer string
---@param from Vector
---@param to Vector
---@param tile string?
function game.fillTiles(layer, from, to, tile) end

---A layer's tile there as `"tileset:id"`, its class and its terrain. Each is `nil` where there is none.
---@param layer string
---@param position Vector
---@return string?, string?, string?
function game.getTile(layer, position) end

---On a tile map: the middles of its lowest and its highest cell on each axis, or `nil` if it is unbounded.
---@return Vector?, Vector?
function game.mapBounds() end

---Casts a ray, and gives the first block, walker, hitbox or solid body within `reach`, which is at most 64. It ignores what it starts in.
---@param from Vector
---@param direction Vector
---@param reach number?
---@return Hit?
function game.ray(from, direction, reach) end

---The points of a shortest way on foot, a block apart and ending at `to`, or `nil` if there is none. The options are the walker's `height`, and `nearest` to take a way that only gets as near as it can.
---@param from Vector
---@param to Vector
---@param options PathOptions?
---@return Vector[]?
function game.path(from, to, options) end

---The position of an entity's eye, and the direction that it looks in.
---@param entity Entity
---@return Vector, Vector
function game.sight(entity) end

---Adds to the velocity of a walker, a glider, a swarm or a body. A body over 50 kg gets less.
---@param entity Entity
---@param velocity Vector
function game.push(entity, velocity) end

---Damages an entity, if it has health.
---@param entity Entity
---@param points integer
---@param source Entity?
function game.damage(entity, points, source) end

---Makes an explosion with a radius of at most 12. The options are `damage` and `source`.
---@param position Vector
---@param radius number
---@param options BlastOptions?
function game.explode(position, radius, options) end

---Adds items to an entity's inventory. Returns how many did not fit.
---@param entity Entity
---@param item string
---@param count integer?
---@return integer
function game.give(entity, item, count) end

---Takes items from an entity's inventory, from the hand first. It takes none if there are too few.
---@param entity Entity
---@param item string
---@param count integer?
---@return boolean
function game.take(entity, item, count) end

---How many of an item an entity carries.
---@param entity Entity
---@param item string
---@return integer
function game.count(entity, item) end

---Wears the item in an entity's hand down, if it has a `durability`.
---@param entity Entity
---@param uses integer?
function game.wear(entity, uses) end

---Keeps a creature that has spawned by itself from despawning, and from counting towards its `most`.
---@param entity Entity
function game.keep(entity) end

---Drops items at a position, to be picked up. The game needs a prefab called `drop`.
---@param item string
---@param position Vector
---@param count integer?
function game.drop(item, position, count) end

---Drops an entity's whole inventory.
---@param entity Entity
function game.spill(entity) end

---Sets a block, whose name may have states. The old block drops nothing.
---@param position Vector
---@param block string
function game.setBlock(position, block) end

---Sets a box of up to 262,144 blocks.
---@param from Vector
---@param to Vector
---@param block string
function game.fill(from, to, block) end

---Builds a structure with the middle of its base at a position. The options are a `turn` clockwise in degrees, and whether it `replaces` all, or only air, plants and liquids.
---@param structure string
---@param position Vector
---@param options StampOptions?
function game.stamp(structure, position, options) end

---The entity that holds a block's own components, which is made if need be and goes with the block. Air has none.
---@param position Vector
---@return Entity?
function game.blockEntity(position) end

---Raises `blockTimer` for a block after so many seconds of the clock, in place of any timer that it had.
---@param position Vector
---@param seconds number
function game.startBlockTimer(position, seconds) end

---Stops it.
---@param position Vector
function game.stopBlockTimer(position) end

---The seconds that it has left, or `nil`.
---@param position Vector
---@return number?
function game.blockTimer(position) end

---Strikes a body, in kilogram blocks a second. At a point off its centre it turns it too.
---@param entity Entity
---@param impulse Vector
---@param point Vector?
function game.impulse(entity, impulse, point) end

---The same for a force that acts for this tick. A kilogram weighs 20.
---@param entity Entity
---@param force Vector
---@param point Vector?
function game.force(entity, force, point) end

---The directions ahead of an entity, above it and to its right, as its yaw and its body have turned it.
---@param entity Entity
---@return Vector, Vector, Vector
function game.axes(entity) end

---Like `game.ray` for a `shape` of a `size`, which is a sphere of 1 at first, with its middle at `from`. It gives a `normal` too, and can `ignore` an entity.
---@param from Vector
---@param direction Vector
---@param reach number?
---@param options CastOptions?
---@return Hit?
function game.cast(from, direction, reach, options) end

---Makes an entity the driver of a [vehicle](vehicles.md), or with `nil` lets it get out. It gives false if the seat is taken.
---@param entity Entity
---@param vehicle Entity?
---@return boolean
function game.ride(entity, vehicle) end

---Makes the blocks of a box one [rigid body](collapse.md), and gives it. It gives `nil` if none is solid.
---@param from Vector
---@param to Vector
---@return Entity?
function game.detach(from, to) end

---Cracks a body of voxels into about so many, and gives them all.
---@param entity Entity
---@param pieces integer
---@return Entity[]
function game.shatter(entity, pieces) end

---Turns one back into blocks of the level now. Those without room drop as items. On a tile map it gives false.
---@param entity Entity
---@return boolean
function game.settle(entity) end

---How many blocks an entity's body has.
---@param entity Entity
---@return integer
function game.blockCount(entity) end

---Fires one volley. The options are `yaw`, `source` and `team`, which is the source's at first.
---@param pattern string
---@param position Vector
---@param options VolleyOptions?
function game.fire(pattern, position, options) end

---How many bullets of a team, or of all teams, are in flight.
---@param team integer?
---@return integer
function game.bullets(team) end

---Removes the bullets of a team, or of all teams. They end in a spark, and fire nothing.
---@param team integer?
function game.clearBullets(team) end

---Shows a sprite for a moment. The options are `scale`, `tint`, and a `number` to spell with its frames.
---@param sprite string
---@param position Vector
---@param options FlashOptions?
function game.flash(sprite, position, options) end

---Starts or restarts a timeline. The options are `from`, a marker, and `at`, the origin of its positions.
---@param timeline string
---@param options TimelineOptions?
function game.playTimeline(timeline, options) end

---Stops a timeline, which raises no more events.
---@param timeline string
function game.stopTimeline(timeline) end

---The playback time of a timeline, if it is playing.
---@param timeline string
---@return number?
function game.timelineSeconds(timeline) end

---Begins a [conversation](dialogue.md) in place of any other. Its events pass an entity on as `entity`; a name is the speaker of the lines that have none.
---@param node string
---@param speaker Entity|string?
function game.talk(node, speaker) end

---Goes on after a line, or with an option, from 1. Where no option is enabled, it takes none.
---@param choice integer?
function game.advance(choice) end

---Ends the conversation.
function game.stopTalking() end

---The node that the present conversation began at, or `nil`, and how many options it offers now.
---@return string?, integer
function game.talking() end

---How often a node has been visited.
---@param node string
---@return integer
function game.visits(node) end

---Moves fields to new values over time, as a [tween](sequences.md#tweens). `changes` is as in `game.spawn`. The options are `easing` and `name`.
---@param entity Entity
---@param changes table
---@param seconds number
---@param options TweenOptions?
function game.tween(entity, changes, seconds, options) end

---Sees the world through an entity's `camera`, or with `nil` the player's, after a blend of so many seconds.
---@param entity Entity?
---@param seconds number?
function game.setCamera(entity, seconds) end

---Shakes the view by up to `strength` blocks, dying away in `seconds`, which are 0.3 at first. Reduced motion leaves it out.
---@param strength number
---@param seconds number?
function game.shake(strength, seconds) end

---How strongly an input action is held, from 0 to 1. For `"move"` it is a vector no longer than 1, with x rightwards and y forwards. The `player` is 1 at first.
---@param action string
---@param player integer?
---@return any
function game.input(action, player) end

---Fades some fields of the [sky](sky.md) to new values, for as long as the level lasts. `nil` takes all such changes back.
---@param changes table?
---@param seconds number?
function game.setSky(changes, seconds) end

---Fades to another [weather](sky.md#weather).
---@param name string
---@param seconds number?
function game.setWeather(name, seconds) end

---The name of the weather that there is, or that is coming.
---@return string
function game.weather() end

---What a test plays with.
---@class Test
local t = {}

---Holds an input action from the next tick on, with a strength from 0 to 1. The `player` is 1 at first. One who has not joined does so.
---@param action string
---@param player integer?
---@param strength number?
function t.hold(action, player, strength) end

---Lets it go, or with no action all of them, as opening a menu does.
---@param action string?
---@param player integer?
function t.release(action, player) end

---Holds it for the next tick only.
---@param action string
---@param player integer?
function t.press(action, player) end

---Lets a player join in the next tick.
---@param player integer
function t.join(player) end

---Lets one leave.
---@param player integer
function t.leave(player) end

---Moves the [pointer](pointer.md) to a position. Where the mouse turns the view or aims, it does that.
---@param position Vector
---@param player integer?
function t.point(position, player) end

---Points there, and presses a button of the pointer for the next tick. That is `left` at first.
---@param position Vector?
---@param button string?
---@param player integer?
function t.click(position, button, player) end

---Sends an action, as a screen's `Actions.send` does.
---@param action string
---@param value? any
---@param y number?
function t.send(action, value, y) end

---Follows the first recipe for an item, as the inventory does.
---@param item string
---@param times integer?
function t.craft(item, times) end

---Runs the game for so long. Only here and in the next two does time pass.
---@param seconds number
function t.wait(seconds) end

---Runs it until a function gives something true, and fails after `seconds`, which are 10 at first.
---@param condition function
---@param seconds number?
function t.waitUntil(condition, seconds) end

---Saves the world, closes it and opens it again. Input or changes that are waiting get a tick first.
function t.reopen() end

---Fails unless the condition holds.
---@param condition? any
---@param message string?
function t.expect(condition, message) end

---Fails unless the two are equal, and shows both. Tables are compared by their contents, and fractions to nine digits.
---@param actual? any
---@param expected? any
---@param message string?
function t.expectEqual(actual, expected, message) end

---Gives the lists `sounds`, `toasts` and `screens`: what was played, said and opened since its last call.
function t.effects() end

---Whether this test's play has earned an achievement.
---@param achievement string
function t.earned(achievement) end

---Sends any action of a recording, with its `x`, `y`, `name`, `value` and `player`.
---@param kind string
---@param fields table?
function t.action(kind, fields) end
