#pragma once

#include "facets/Facet.h"

#define LAPIDARY_DIAGNOSTICS(FIELD)                                                \
    FIELD(double, tick, 0, "How many ticks have run.")                             \
    FIELD(QString, hash, {}, "The state hash.")                                    \
    FIELD(QString, seed, {}, "The world's seed.")                                  \
    FIELD(int, entities, 0, "The number of entities.")                             \
    FIELD(int, columns, 0, "The number of loaded columns.")                        \
    FIELD(int, pendingColumns, 0, "The number of columns being loaded.")           \
    FIELD(double, framesPerSecond, 0, "The frame rate over the last half second.") \
    FIELD(double, frameMs, 0, "The longest frame in that time.")                   \
    FIELD(double, tickMs, 0, "The longest tick seen in that time.")                \
    FIELD(int, triangles, 0, "The triangles of the terrain in view.")              \
    FIELD(int, batches, 0, "The draw calls of the terrain in view.")

namespace lapidary {

class Diagnostics : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "Figures for developers.")
    LAPIDARY_FACET(Diagnostics, LAPIDARY_DIAGNOSTICS)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const Snapshot& snapshot = *in.snapshot;
        out.tick(static_cast<double>(snapshot.tick));
        out.hash(QString::fromStdString(hashText(snapshot.hash)));
        out.seed(QString::number(static_cast<qint64>(snapshot.seed)));
        out.entities(static_cast<int>(snapshot.entityCount));
        out.columns(static_cast<int>(snapshot.columns->size()));
        out.pendingColumns(static_cast<int>(snapshot.pendingColumns));
        out.framesPerSecond(in.view->framesPerSecond);
        out.frameMs(in.view->frameMs);
        out.tickMs(in.view->tickMs);
        out.triangles(in.view->triangles);
        out.batches(in.view->batches);
    }
};

} // namespace lapidary
