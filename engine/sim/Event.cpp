#include "sim/Event.h"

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
        {"spawn", Subject::Prefab, "entity:Entity", "An entity has been made."},
        {"damage", Subject::Prefab, "entity:Entity points:integer source:Entity?",
         "An entity has lost health."},
        {"death", Subject::Prefab, "entity:Entity source:Entity?",
         "Its health has run out. It stays until a rule removes it or it respawns."},
        {"land", Subject::Prefab, "entity:Entity block:string position:Vector fall:number",
         "A walker comes down on a block."},
        {"collision", Subject::Prefab, "entity:Entity other:Entity",
         "Two walkers or hitboxes begin to overlap. Each gets the event."},
        {"triggerEnter", Subject::Prefab, "trigger:Entity entity:Entity",
         "A walker or hitbox enters a trigger region."},
        {"triggerLeave", Subject::Prefab, "trigger:Entity entity:Entity",
         "It leaves the region, or is gone."},
        {"blockDug", Subject::Block, "entity:Entity block:string position:Vector",
         "A builder has dug a block."},
        {"blockPlaced", Subject::Block, "entity:Entity block:string position:Vector",
         "A builder has placed one."},
        {"blockUsed", Subject::Block, "entity:Entity block:string position:Vector",
         "A builder presses use on one."},
        {"itemGained", Subject::Item, "entity:Entity item:string count:integer",
         "An entity has dug up or been given items."},
        {"itemUsed", Subject::Item, "entity:Entity item:string",
         "A builder presses use with an item in hand."},
    });
    static_assert(infos.size() == static_cast<std::size_t>(EventKind::ItemUsed) + 1);
    return infos;
}

} // namespace lapidary
