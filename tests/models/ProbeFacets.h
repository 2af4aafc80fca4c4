#pragma once

#include "facets/Facet.h"
#include "gameplay/survival/PlayerStatus.h"

#define PROBE_FIELDS(FIELD)     \
    FIELD(int, health, 0, "")   \
    FIELD(int, fullness, 0, "") \
    FIELD(double, yaw, -1, "")  \
    FIELD(int, sum, 0, "")

namespace lapidary::test {

/// A facet that counts its work.
class Probe : public Facet {
    Q_OBJECT
    LAPIDARY_FACET(Probe, PROBE_FIELDS)

public:
    struct Work {
        int projections = 0;
        /// Each sum that was derived.
        std::vector<int> sums;
    };
    static Work& work()
    {
        static Work all;
        return all;
    }

    static void project(const FacetInput& in, Writer& out)
    {
        ++work().projections;
        out.health(statusIn(*in.snapshot).health);
        out.fullness(statusIn(*in.snapshot).fullness);
        out.yaw(in.snapshot->player.yaw);
    }

    static void derive(const Values& now, Writer& out)
    {
        out.sum(work().sums.emplace_back(now.health + now.fullness));
    }
};

} // namespace lapidary::test
