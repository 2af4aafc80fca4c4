#pragma once

#include "facets/FacetHub.h"
#include "facets/ShellDriver.h"
#include "theme/Theme.h"

namespace lapidary {

/// Gives a timeline's elements their facets and their theme where no game is running.
class StageFacets {
public:
    StageFacets();

    /// It must outlive the engine.
    void serve(QQmlEngine& engine);
    void show(const std::shared_ptr<const Snapshot>& snapshot);

private:
    ThemeSource m_theme;
    FacetHub m_hub;
    ShellDriver m_driver;
    std::shared_ptr<const Game> m_game;
};

} // namespace lapidary
