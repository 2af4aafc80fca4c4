#pragma once

#include "facets/Facet.h"

#define LAPIDARY_GAME_PROGRESS(FIELD)                                                 \
    FIELD(QString, phase, {}, "The world's phase. It stays as it is during a pause.") \
    FIELD(QString, level, {}, "The level's name, or empty in an endless world.")      \
    FIELD(QString, levelLabel, {}, "Its display name.")                               \
    FIELD(int, seconds, 0, "The whole seconds played.")

namespace lapidary {

class GameProgress : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "How far the game has come.")
    LAPIDARY_FACET(GameProgress, LAPIDARY_GAME_PROGRESS)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const Snapshot& now = *in.snapshot;
        out.phase(QString::fromStdString(now.game->phases[now.phase].name));
        out.level(now.level ? QString::fromStdString(now.game->levels[*now.level].name) : QString());
        out.levelLabel(now.level ? translated(now.game->level(*now.level).label) : QString());
        out.seconds(static_cast<int>(now.played / ticksPerSecond));
    }
};

} // namespace lapidary
