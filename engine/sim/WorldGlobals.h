#pragma once

#include "content/Definitions.h"
#include "core/Field.h"
#include "core/Maths.h"
#include "core/SparseList.h"
#include "core/Value.h"
#include "sim/Action.h"

#include <algorithm>
#include <array>

namespace lapidary {

/// A timer, or a sequence that waits for its next step.
struct Timer {
    std::string name;
    /// In ticks played.
    std::uint64_t due = 0;
    /// In ticks, and not always a whole number of them. 0 if it does not repeat.
    double period = 0;
    Value data = {};
    /// How often it has been due, and after how many times it stops, or 0.
    std::int64_t count = 0;
    std::int64_t times = 0;
    /// For a sequence, the step that comes next, from 1.
    int step = 0;

    /// The count of a plain timer is left out, since it follows from the states before.
    void hashInto(Hasher& hasher) const
    {
        hasher.add(name);
        hasher.add(due);
        hasher.add(static_cast<std::uint64_t>(period));
        hasher.add(data);
        if (period != std::floor(period) || times != 0 || step != 0)
            hasher.add(Hasher::of(period, count, times, step));
    }

    static constexpr auto fields()
    {
        return fieldList(Field{"name", &Timer::name}, Field{"due", &Timer::due},
                         Field{"period", &Timer::period}, Field{"data", &Timer::data},
                         Field{"count", &Timer::count}, Field{"times", &Timer::times},
                         Field{"step", &Timer::step});
    }
};

/// A rule or an expression that went past its budget, and is switched off for a while.
struct Suspension {
    std::size_t callableIndex = 0;
    std::uint64_t until = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"culprit", &Suspension::callableIndex}, Field{"until", &Suspension::until});
    }
};

/// A cell whose solid block has gone, and whose neighbours may have lost their support.
struct UnderminedCell {
    BlockPos pos;
    /// Whether it counts as having been held, without a search.
    bool wasHeld = false;

    static constexpr auto fields()
    {
        return fieldList(Field{"pos", &UnderminedCell::pos}, Field{"wasHeld", &UnderminedCell::wasHeld});
    }
};

/// A sound that a rule has set to loop.
struct SoundLoop {
    static constexpr std::size_t most = 256;
    static constexpr double loudest = 4;
    static constexpr double highestPitch = 8;

    /// What `game.stopSound` knows it by.
    std::string name;
    std::string sound;
    double volume = 1;
    double pitch = 1;
    /// Whether it comes from `position`. If it `follows` an entity, it comes from there.
    bool isPlaced = false;
    Vec3 position{};
    Entity follows = {};

    /// Loading checks this.
    [[nodiscard]] bool isValid() const
    {
        return volume >= 0 && volume <= loudest && pitch >= 1 / highestPitch && pitch <= highestPitch &&
               std::abs(position.x) + std::abs(position.y) + std::abs(position.z) <= 3.0 * coordinateLimit;
    }

    static constexpr auto fields()
    {
        return fieldList(Field{"name", &SoundLoop::name}, Field{"sound", &SoundLoop::sound},
                         Field{"volume", &SoundLoop::volume}, Field{"pitch", &SoundLoop::pitch},
                         Field{"placed", &SoundLoop::isPlaced}, Field{"position", &SoundLoop::position},
                         Field{"follows", &SoundLoop::follows});
    }
};

/// A timeline that is playing.
struct Playback {
    /// The entity that was spawned for one of its prefab elements.
    struct Actor {
        std::string element;
        Entity entity;

        static constexpr auto fields()
        {
            return fieldList(Field{"element", &Actor::element}, Field{"entity", &Actor::entity});
        }
    };

    /// A cue that an update of the game has moved across the playhead.
    struct MovedCue {
        std::string name;
        std::string data;
        /// Whether it now lies behind, and is raised at once. Otherwise it has been raised already, and is
        /// passed over when it comes.
        bool isOwed = false;

        static constexpr auto fields()
        {
            return fieldList(Field{"name", &MovedCue::name}, Field{"data", &MovedCue::data},
                             Field{"owed", &MovedCue::isOwed});
        }
    };

    std::string timeline;
    /// The ticks since the timeline's start.
    std::int64_t tick = 0;
    /// The second that it has jumped to, until the cues there are raised. Otherwise negative.
    double landed = -1;
    bool paused = false;
    /// How often the loop that it is in has ended. It is -1 from a jump until it moves on.
    int turns = 0;
    /// The origin of its positions.
    Vec3 origin{};
    std::vector<Actor> actors;
    SparseList<MovedCue> movedCues;
    /// Whether it is paused until a conversation that it has started ends.
    bool isTalking = false;

    static constexpr auto fields()
    {
        return fieldList(Field{"timeline", &Playback::timeline}, Field{"tick", &Playback::tick},
                         Field{"landed", &Playback::landed}, Field{"paused", &Playback::paused},
                         Field{"turns", &Playback::turns}, Field{"origin", &Playback::origin},
                         Field{"puppets", &Playback::actors}, Field{"movedCues", &Playback::movedCues},
                         Field{"talking", &Playback::isTalking}.sparse());
    }
};

/// The entities of the players who have joined, by their numbers.
class PlayerList {
public:
    void add(Entity player) { m_entities.at(m_count++) = player; }
    [[nodiscard]] const Entity* begin() const { return m_entities.data(); }
    [[nodiscard]] const Entity* end() const { return begin() + m_count; }

private:
    std::array<Entity, maxPlayers> m_entities{};
    std::size_t m_count = 0;
};

/// How the players have come to a level, if not for the first time and at its start.
struct Arrival {
    /// The name of the place, or empty.
    std::string at;
    bool isReturn = false;
    /// In seconds of the clock.
    double away = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"at", &Arrival::at}, Field{"returns", &Arrival::isReturn},
                         Field{"away", &Arrival::away});
    }
};

/// A change of the weather or of the sky that a rule has begun.
struct SkyFade {
    /// Past so many at once, the oldest ends early.
    static constexpr std::size_t most = 64;

    /// The name of a weather; or changes to the Sky; or nothing, which takes back all changes before it.
    Value to;
    /// In ticks played.
    std::uint64_t since = 0;
    std::uint64_t ticks = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"to", &SkyFade::to}, Field{"since", &SkyFade::since},
                         Field{"ticks", &SkyFade::ticks});
    }
};

/// From 0 up to 24.
[[nodiscard]] inline double hourOf(double days)
{
    return (days - std::floor(days)) * 24;
}

/// The state of a world other than its blocks, entities and variables.
struct WorldGlobals {
    std::uint64_t seed = 0;
    /// The number of ticks that have run, and how many of them were in a phase that runs.
    std::uint64_t tick = 0;
    std::uint64_t played = 0;
    std::uint64_t random = 0;
    /// Player 1, who is always there.
    Entity player;
    /// Players 2 and up, with no entity for one who is absent. The last is present.
    SparseList<Entity> guests;

    /// Empty in an endless world.
    std::string level;
    /// Whether the level's entities are still to be made, by its first tick.
    bool entering = true;
    /// At most one, until the first tick of the visit.
    SparseList<Arrival> arrival;
    /// Whether a rule has reset the level, which is then not kept when it is left.
    bool isForgotten = false;
    /// The entities that an update of the game has added to the level, by `Identity::placement`. The next
    /// tick makes them.
    SparseList<std::uint32_t> arriving;
    /// The time of day at which the level began, in days, and the ticks played by then.
    double startDays = 0;
    std::uint64_t levelSince = 0;

    std::string phase;
    std::uint64_t phaseSince = 0;
    /// The timers, in the order in which they are due.
    std::vector<Timer> timers;
    std::vector<Suspension> suspensions;
    /// The cells that changed beside a liquid or a block that can fall, whose block updates are still to run.
    std::vector<BlockPos> unsettled;
    std::vector<UnderminedCell> undermined;
    /// The names of the sounds that loop, or empty.
    std::string music;
    std::string ambience;
    SparseList<SoundLoop> sounds;
    /// The oldest is first in both. The weather goes on through doors, and the other changes stay with their
    /// level.
    SparseList<SkyFade> weathers;
    SparseList<SkyFade> skyChanges;
    /// In the order in which they were started.
    std::vector<Playback> timelines;
    /// The ids of the rewards that it has been given.
    std::vector<std::string> grants;
    /// Whether the console or the tools have changed the world, after which it earns no achievement.
    bool cheated = false;
    /// These two are the console's: whether nothing hurts the players, and the names of systems, in order.
    bool invulnerable = false;
    std::vector<std::string> switchedOff;

    /// Days since midnight before the start; the fraction is the time of day.
    [[nodiscard]] double daysAt(int daySeconds) const
    {
        return startDays + static_cast<double>(played - levelSince) * secondsPerTick / daySeconds;
    }
    /// No entity if that player has not joined.
    [[nodiscard]] Entity playerAt(int number) const
    {
        return number == 1                                     ? player
               : number > 1 && number - 2 < std::ssize(guests) ? guests[number - 2]
                                                               : Entity{};
    }
    /// 0 for an entity that is no player.
    [[nodiscard]] int numberOf(Entity entity) const
    {
        const auto guest = entity == Entity{} ? guests.end() : std::ranges::find(guests, entity);
        return entity == player        ? 1
               : guest == guests.end() ? 0
                                       : static_cast<int>(guest - guests.begin()) + 2;
    }
    [[nodiscard]] bool isPlayer(Entity entity) const { return numberOf(entity) != 0; }
    [[nodiscard]] PlayerList players() const
    {
        PlayerList all;
        all.add(player);
        for (const Entity guest : guests) {
            if (guest != Entity{})
                all.add(guest);
        }
        return all;
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"seed", &WorldGlobals::seed}, Field{"tick", &WorldGlobals::tick},
            Field{"played", &WorldGlobals::played}, Field{"random", &WorldGlobals::random},
            Field{"player", &WorldGlobals::player}, Field{"guests", &WorldGlobals::guests},
            Field{"level", &WorldGlobals::level}, Field{"entering", &WorldGlobals::entering},
            Field{"arriving", &WorldGlobals::arriving}, Field{"startDays", &WorldGlobals::startDays},
            Field{"levelSince", &WorldGlobals::levelSince}, Field{"phase", &WorldGlobals::phase},
            Field{"phaseSince", &WorldGlobals::phaseSince}, Field{"timers", &WorldGlobals::timers},
            Field{"bans", &WorldGlobals::suspensions}, Field{"unsettled", &WorldGlobals::unsettled},
            Field{"undermined", &WorldGlobals::undermined}.sparse(), Field{"music", &WorldGlobals::music},
            Field{"ambience", &WorldGlobals::ambience}, Field{"sounds", &WorldGlobals::sounds},
            Field{"timelines", &WorldGlobals::timelines}, Field{"grants", &WorldGlobals::grants},
            Field{"cheated", &WorldGlobals::cheated}, Field{"invulnerable", &WorldGlobals::invulnerable},
            Field{"switchedOff", &WorldGlobals::switchedOff}, Field{"arrival", &WorldGlobals::arrival},
            Field{"forgotten", &WorldGlobals::isForgotten}.sparse(),
            Field{"weathers", &WorldGlobals::weathers}, Field{"skyChanges", &WorldGlobals::skyChanges});
    }
};

} // namespace lapidary
