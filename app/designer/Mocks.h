#pragma once

#include "authoring/document/Editor.h"
#include "facets/Scenario.h"
#include "formats/JsonText.h"

namespace lapidary {

class PreviewSet;

/// The scenario in use and the form that changes it. Changes stay with their scenario, in memory, until they
/// are saved.
class Mocks {
public:
    /// Selects a scenario, or none with an empty name. Throws Error if the game has no such scenario.
    void choose(const std::string& name, const Game& game);
    /// Reads the selected scenario again, for this game.
    void read(const Game& game, const UnsavedFiles& unsaved);

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    /// The faults that kept the scenario from being read, if any.
    [[nodiscard]] const DiagnosticList& faults() const { return m_faults; }
    [[nodiscard]] bool isPlaying() const { return m_playing && m_scenario.seconds() > 0; }
    [[nodiscard]] Scenario::Moment moment() const { return m_scenario.at(m_seconds); }
    /// Makes the form show a facet, by the key of its slot.
    void showFacet(std::string key) { m_facet = std::move(key); }
    void setSeconds(double seconds);
    void advance(double seconds) { setSeconds(m_seconds + seconds); }

    /// `changed` is called when the scenario or its time has. All must outlive the fields.
    void describe(Fields& form, PreviewSet& previewSet, EditorContext& context, const Callback& changed);

private:
    class Form;

    [[nodiscard]] static std::filesystem::path fileOf(const std::string& name, const Game& game);
    void askForName(PreviewSet& previewSet, EditorContext& context, const Callback& changed);

    std::string m_name;
    std::map<std::string, std::string> m_drafts;
    JsonText m_json{"{}", {}};
    Scenario m_scenario;
    DiagnosticList m_faults;
    double m_seconds = 0;
    bool m_playing = true;
    /// The key of the slot that the form shows.
    std::string m_facet;
};

} // namespace lapidary
