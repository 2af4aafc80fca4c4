#include "sim/Event.h"
#include "core/Text.h"

namespace lapidary {

std::span<const EventInfo> eventInfos()
{
    using Subject = EventInfo::Subject;
    static constexpr auto infos = std::to_array<EventInfo>({
        {"start", Subject::Level, "level:string", "A world or a level begins. Loading a save is no start."},
        {"tick", Subject::None, "", "Sixty times a second, in the phases that run."},
        {"timer", Subject::Any, "name:string data:any", "A timer is due."},
        {"action", Subject::Action, "name:string value:any",
         "One of the game's actions is pressed, or sent by a screen."},
        {"release", Subject::Action, "name:string", "The input of one of the game's actions is let go."},
        {"message", Subject::Any, "name:string data:any", "A rule has called `game.send`."},
        {"phaseEnter", Subject::Phase, "phase:string from:string", "A phase begins."},
        {"phaseLeave", Subject::Phase, "phase:string to:string", "A phase ends."},
        {"cue", Subject::Any, "name:string timeline:string data:string skipped:boolean",
         "A timeline passes or skips an event key, or the player chooses an element, whose name is then the "
         "`data`."},
        {"timelineEnd", Subject::Timeline, "timeline:string skipped:boolean",
         "A timeline has reached its end."},
        {"reward", Subject::Achievement, "achievement:string",
         "The reward of an achievement has entered this world."},
        {"spawn", Subject::Prefab, "entity:Entity", "An entity has been made."},
        {"damage", Subject::Prefab, "entity:Entity points:integer cause:string source:Entity?",
         "An entity has lost health. The cause is `rule`, `fall`, `starving`, `drowning`, `blow`, "
         "`projectile`, `explosion`, `bullet` or `touch`."},
        {"death", Subject::Prefab, "entity:Entity source:Entity?",
         "Its health has run out. It stays until it drops its loot, respawns or is removed."},
        {"land", Subject::Prefab, "entity:Entity block:string material:string position:Vector fall:number",
         "A walker comes down on a block."},
        {"step", Subject::Prefab, "entity:Entity block:string material:string position:Vector",
         "A walker takes a step on one. Crouching is silent."},
        {"splash", Subject::Prefab, "entity:Entity", "A walker falls into a liquid."},
        {"attack", Subject::Prefab, "entity:Entity target:Entity",
         "A builder strikes, or a chaser begins a blow, a throw or an ambush."},
        {"impact", Subject::Prefab, "entity:Entity other:Entity? position:Vector",
         "A projectile hits an entity or a block."},
        {"explosion", Subject::None, "position:Vector radius:number source:Entity?",
         "Something has exploded."},
        {"collision", Subject::Prefab, "entity:Entity other:Entity",
         "Two walkers or hitboxes begin to overlap. Each gets the event."},
        {"triggerEnter", Subject::Prefab, "trigger:Entity entity:Entity",
         "A walker or hitbox enters a trigger region."},
        {"triggerLeave", Subject::Prefab, "trigger:Entity entity:Entity",
         "It leaves the region, or is gone."},
        {"collect", Subject::Prefab, "entity:Entity collector:Entity",
         "A collectible has reached the player."},
        {"blockHit", Subject::Block, "entity:Entity block:string material:string position:Vector",
         "A builder swings at a block that takes time to dig."},
        {"blockDug", Subject::Block, "entity:Entity block:string material:string position:Vector",
         "A builder has dug a block."},
        {"blockPlaced", Subject::Block, "entity:Entity block:string material:string position:Vector",
         "A builder has placed one."},
        {"blockUsed", Subject::Block, "entity:Entity block:string material:string position:Vector",
         "A builder presses use on one."},
        {"blockLanded", Subject::Block, "entity:Entity block:string material:string position:Vector",
         "A falling block comes to rest."},
        {"itemGained", Subject::Item, "entity:Entity item:string count:integer",
         "An entity has picked up or been given items."},
        {"itemCrafted", Subject::Item, "entity:Entity item:string count:integer",
         "The player has made some."},
        {"itemEaten", Subject::Item, "entity:Entity item:string", "A builder has eaten one."},
        {"itemUsed", Subject::Item, "entity:Entity item:string",
         "A builder presses use with an item in hand."},
    });
    static_assert(infos.size() == static_cast<std::size_t>(EventKind::ItemUsed) + 1);
    return infos;
}

const char* EventInfo::noun() const
{
    static constexpr std::array nouns{"",       "",      "level", "action",   "phase",
                                      "prefab", "block", "item",  "timeline", "achievement"};
    static_assert(nouns.size() == static_cast<std::size_t>(Subject::Achievement) + 1);
    return nouns[static_cast<std::size_t>(subject)];
}

EventKind eventKindNamed(std::string_view name)
{
    const auto found =
        std::ranges::find_if(eventInfos(), [&](const EventInfo& info) { return sameName(info.name, name); });
    if (found != eventInfos().end())
        return static_cast<EventKind>(found - eventInfos().begin());
    std::vector<std::string> names;
    std::ranges::transform(eventInfos(), std::back_inserter(names), &EventInfo::name);
    throw Error(noSuch("event", name, names));
}

} // namespace lapidary
