#include "gameplay/achievements/Rewards.h"
#include "gameplay/achievements/Tracker.h"
#include "gameplay/blocks/BlockRules.h"
#include "gameplay/bodies/Attachments.h"
#include "gameplay/bodies/Bodies.h"
#include "gameplay/bodies/Collapse.h"
#include "gameplay/bodies/Driving.h"
#include "gameplay/bodies/StandingOn.h"
#include "gameplay/bullets/BulletSystems.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/character/Character.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/dialogue/Dialogue.h"
#include "gameplay/input/RawInput.h"
#include "gameplay/minimap/Exploring.h"
#include "gameplay/movers/Movers.h"
#include "gameplay/pointer/Pointing.h"
#include "gameplay/portals/MapEdges.h"
#include "gameplay/portals/Portals.h"
#include "gameplay/sky/SkyFeature.h"
#include "gameplay/sprites/SpriteClips.h"
#include "gameplay/survival/Survival.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "gameplay/timelines/Timelines.h"
#include "gameplay/tweens/Tweens.h"
#include "sim/CoreSystems.h"
#include "sim/Feature.h"
#include "sim/Players.h"
#include "sim/Simulation.h"
#include "sim/System.h"
#include "sim/Waking.h"

namespace lapidary {

namespace {

constexpr std::nullptr_t always = nullptr;

bool phaseRuns(const World& world)
{
    return world.currentPhase().runs;
}

/// The phase runs, but a timeline keeps the world still.
bool whileFrozen(const World& world)
{
    return phaseRuns(world) && isHeld(world);
}

bool inPlay(const World& world)
{
    return phaseRuns(world) && !isHeld(world);
}

} // namespace

std::span<const Feature> features()
{
    static const std::array all{
        characterFeature(),  //
        combatFeature(),     //
        survivalFeature(),   //
        blockRulesFeature(), //
        portalsFeature(),    //
        bodiesFeature(),     //
        bulletsFeature(),    //
        spritesFeature(),    //
        timelinesFeature(),  //
        dialogueFeature(),   //
        moversFeature(),     //
        tweensFeature(),     //
        cameraFeature(),     //
        pointerFeature(),    //
        inputFeature(),      //
        exploringFeature(),  //
        skyFeature(),        //
        achievementsFeature(),
    };
    return all;
}

std::span<const System> systems()
{
    static constexpr auto table = std::to_array<System>({
        {.run = seatPlayers},
        {.run = runCommands},
        {.run = updateAwakeArea},
        {.run = announceActions},
        {.run = giveRewards},
        {.run = noteInput},
        {.run = steerPlayers},
        {.step = &Simulation::noteLook},
        {.run = movePointers},
        {.run = selectSlots},
        {.run = handleStacks},
        {always, "timelines", advanceTimelines, "Plays timelines"},

        {whileFrozen, nullptr, holdClocks},
        {inPlay, nullptr, gatherTargets},
        {inPlay, nullptr, noteStarts},
        {inPlay, "tweens", advanceTweens, "Moves the fields that rules tween"},
        {inPlay, nullptr, updateAwakeArea},
        {inPlay, "behaviour", runBehaviours, "Lets creatures wander, flee and chase", stopBehaviours},
        {inPlay, "movers", moveMovers, "Moves platforms and all else that follows a path"},
        {inPlay, "vehicles", driveVehicles, "Lets players get in and out, and drives vehicles"},
        {inPlay, "walking", carryWalkers, "Moves walkers and gliders, the players too"},
        {inPlay, "walking", moveWalkers},
        {inPlay, "walking", moveGliders},
        {inPlay, nullptr, updateAwakeArea},
        {inPlay, "building", runBuilders, "Digs, places, strikes and uses items"},
        {inPlay, nullptr, spendPresses},
        {inPlay, "attacks", runAttackers, "Lets creatures strike and throw"},
        {inPlay, "projectiles", flyProjectiles, "Finds what projectiles hit"},
        {inPlay, "fuses", burnFuses, "Sets off explosives"},
        {inPlay, "collapse", collapseBlocks, "Lets blocks without support fall"},
        {inPlay, "physics", stepBodies, "Moves rigid bodies and their joints"},
        {inPlay, "walking", makeWayForBodies},
        {inPlay, "attachments", followAttachments, "Moves what is attached to an entity"},
        {inPlay, nullptr, prepareBattle},
        {inPlay, "swarms", glideSwarms, "Moves swarms and collectibles"},
        {inPlay, nullptr, trackTargets},
        {inPlay, collisionsSystem, hurtByTouch},
        {inPlay, "emitters", runEmitters, "Fires patterns"},
        {inPlay, "bullets", flyBullets, "Moves bullets"},
        {inPlay, "settling", settleBlocks, "Lets liquids flow and blocks fall"},
        {inPlay, "tidying", runDespawning, "Hands out pickups and loot, and despawns what has expired"},
        {inPlay, "spawning", runSpawners, "Spawns creatures, and despawns those left behind"},
        {inPlay, "vitals", updateHealth, "Hunger, breath, healing and respawning"},
        {inPlay, "vitals", updateBreath},
        {inPlay, "vitals", respawnDead},
        {inPlay, "vitals", updateHunger},
        {inPlay, nullptr, updateAwakeArea},
        {inPlay, collisionsSystem, noteContacts, "Meetings of entities, triggers and bullets"},
        {inPlay, "portals", usePortals, "Leads players through doors and over the edges of maps"},
        {inPlay, "portals", crossMapEdges},
        {inPlay, "exploring", explore, "Uncovers the minimap round explorers"},
        {inPlay, nullptr, runClocks},
        {inPlay, "growing", tickBlocks, "Gives blocks their random ticks, and fires their timers"},
        {inPlay, "growing", fireBlockTimers},
        {phaseRuns, "animation", endSpriteClips, "Chooses the clips of models and sprites"},

        {.name = rulesSystem, .description = "Answers events in Lua", .step = &Simulation::answerEvents},
        {always, "dialogue", runDialogue, "Runs conversations"},
        {.name = bindingsSystem,
         .description = "Keeps bound fields up to date",
         .step = &Simulation::applyBindings},
        {.step = &Simulation::followPhase},
        {.run = releaseButtons},
        {phaseRuns, "animation", animateSprites},
        {phaseRuns, "animation", animateModels},
        {always, "timelines", poseTimelines},
        {always, "attachments", followAttachments},
    });
    return table;
}

std::unique_ptr<ProfileTracker> makeProfileTracker(std::shared_ptr<const Game> game, Rules& rules)
{
    return std::make_unique<Tracker>(std::move(game), rules);
}

} // namespace lapidary
