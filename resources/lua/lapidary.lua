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

---Can be hurt, and dies at no points.
---@class Component.health
---@field points? integer What is left. It starts full.
---@field most? integer The most there can be.
---@field rest? integer Ticks until it may next heal.
---@field dead? boolean Whether its death has been announced.

---Is spent by effort, and heals while half of it is left.
---@class Component.fullness
---@field points? integer What is left. It starts full.
---@field most? integer The most there can be.
---@field effort? number Each whole unit costs a point.

---A walker with this starts again, healed and fed, after it has died.
---@class Component.respawn
---@field position? Vector Where. It starts as the place where the entity did.
---@field delay? integer After how many ticks.
---@field waited? integer The ticks that it has been dead.

---Carries stacks of items. The player's shows in the hotbar, nine to a row.
---@class Component.inventory
---@field size? integer How many slots. It grows to hold the stacks.
---@field stacks? { item?: string, count?: integer }[] What is in each slot.
---@field selected? integer The slot in hand, from 0.

---Digs, places and uses by its controls. It needs a walker and an inventory.
---@class Component.builder
---@field reach? number In blocks.
---@field wait? integer Ticks until a held button acts again.

---Is drawn as an item or a block.
---@class Component.figure
---@field item? string Its name. With none, nothing is drawn.
---@field size? number In blocks.
---@field spin? number How fast it seems to turn, in degrees a second.
---@field bob? number How far it seems to float up and down, in blocks.
---@field glows? boolean Whether it is bright in the dark.

---A box that rays, triggers and other hitboxes meet. A walker is its own.
---@class Component.hitbox
---@field size? Vector In blocks.

---A region that tells when walkers and hitboxes enter and leave it.
---@class Component.trigger
---@field size? Vector In blocks.

---@class Entity
---@field id integer What screens know it by.
---@field name string
---@field prefab string
---@field transform Component.transform
---@field controls Component.controls
---@field walker Component.walker
---@field health Component.health
---@field fullness Component.fullness
---@field respawn Component.respawn
---@field inventory Component.inventory
---@field builder Component.builder
---@field figure Component.figure
---@field hitbox Component.hitbox
---@field trigger Component.trigger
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
---@field source Entity?

---An entity has lost health.
---@param event "damage"
---@param rule fun(event: Event.damage)
function on(event, rule) end

---An entity has lost health.
---@param event "damage"
---@param name string
---@param rule fun(event: Event.damage)
function on(event, name, rule) end

---@class Event.death
---@field entity Entity
---@field source Entity?

---Its health has run out. It stays until a rule removes it or it respawns.
---@param event "death"
---@param rule fun(event: Event.death)
function on(event, rule) end

---Its health has run out. It stays until a rule removes it or it respawns.
---@param event "death"
---@param name string
---@param rule fun(event: Event.death)
function on(event, name, rule) end

---@class Event.land
---@field entity Entity
---@field block string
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

---@class Event.blockDug
---@field entity Entity
---@field block string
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

---@class Event.itemGained
---@field entity Entity
---@field item string
---@field count integer

---An entity has dug up or been given items.
---@param event "itemGained"
---@param rule fun(event: Event.itemGained)
function on(event, rule) end

---An entity has dug up or been given items.
---@param event "itemGained"
---@param name string
---@param rule fun(event: Event.itemGained)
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

---Makes an entity. `changes` may hold its `name`, and components with the fields to change.
---@param prefab string
---@param position Vector
---@param changes table?
---@return Entity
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

---The first block, walker or hitbox within `reach`, which is at most 64. It passes out of what it starts in.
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
