#include "gameplay/timelines/TimelinePlayer.h"
#include "gameplay/timelines/Timelines.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {

namespace {

constexpr const char* timelineOptions = "at:Vector from:string";

std::size_t takeTimeline(lua_State* lua)
{
    return worldToRead(lua).game->timelines.require(takeText(lua, 1, "the timeline"), "timeline");
}

int play(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Value options = takeOptions(lua, 2, timelineOptions);
    Sandbox::spend(lua, stepsForEffect);
    startTimeline(world, takeTimeline(lua),
                  options["at"].isNothing() ? std::nullopt
                                            : std::optional(vectorOf(options["at"], *world.game, "at")),
                  options["from"].text());
    return 0;
}

int stop(lua_State* lua)
{
    stopTimeline(worldToChange(lua), takeTimeline(lua));
    return 0;
}

int secondsInto(lua_State* lua)
{
    const Playback* playback = playbackOf(worldToRead(lua), takeTimeline(lua));
    return answer(lua, playback ? Value(static_cast<double>(playback->tick) / ticksPerSecond) : Value());
}

} // namespace

std::vector<ApiFunction> timelineFunctions()
{
    using Names = ApiFunction::Names;
    return {
        {"playTimeline", guarded<play>, "timeline:string options:TimelineOptions?", "",
         "Starts or restarts a timeline. The options are `from`, a marker, and `at`, the origin of its "
         "positions.",
         Names::Timeline, timelineOptions},
        {"stopTimeline", guarded<stop>, "timeline:string", "",
         "Stops a timeline, which raises no more events.", Names::Timeline},
        {"timelineSeconds", guarded<secondsInto>, "timeline:string", "number?",
         "The playback time of a timeline, if it is playing.", Names::Timeline},
    };
}

} // namespace lapidary
