#pragma once

#include "facets/Facet.h"
#include "gameplay/sky/SkyFeature.h"

#define LAPIDARY_WORLD_CLOCK(FIELD)                  \
    FIELD(int, day, 0, "The day, from 1.")           \
    FIELD(int, hour, 0, "0 to 23.")                  \
    FIELD(int, minute, 0, "0 to 59.")                \
    FIELD(QString, weather, QStringLiteral("clear"), \
          "The name of the weather that there is, or that is coming.")

namespace lapidary {

class WorldClock : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The time and the weather in the world.")
    LAPIDARY_FACET(WorldClock, LAPIDARY_WORLD_CLOCK)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const auto minutes = static_cast<std::int64_t>(in.snapshot->days * 24 * 60);
        out.day(static_cast<int>(minutes / 60 / 24) + 1);
        out.hour(static_cast<int>(minutes / 60 % 24));
        out.minute(static_cast<int>(minutes % 60));
        out.weather(QString::fromStdString(weatherOf(skyPlanIn(*in.snapshot).weathers, *in.snapshot->game)));
    }
};

} // namespace lapidary
