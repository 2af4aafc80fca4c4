#pragma once

#include "editor/DocumentManager.h"
#include "editor/EditorMemory.h"
#include "editor/RunResults.h"
#include "editor/Shortcuts.h"

namespace lapidary {

/// The parts of the authoring mode for one game, and what needs several of them at once. Dialogs and panels
/// work on it.
struct EditorSession {
    /// `poll` is called when a job has been queued, and `check` when the game is due to be read again.
    /// `awaiting` is as for JobQueue.
    EditorSession(WorkbenchHost given, const Callback& poll, const Callback& check, const Callback& awaiting);
    EditorSession(const EditorSession&) = delete;
    EditorSession& operator=(const EditorSession&) = delete;

    /// Closes all documents, and goes to the game in a folder.
    void setFolder(const std::filesystem::path& folder);
    /// For a bundled game, offers to copy it and throws Cancelled.
    void needOwnFolder();
    /// Changes files that are no part of a document, as one step that can be taken back.
    void changeFiles(const std::string& name, const FileChanges& changes);
    void undoFiles();
    void playtest();
    /// Takes a file that was dropped at a point of the canvas, or elsewhere: the active editor uses it if it
    /// can, and else it is opened or imported.
    void take(const std::filesystem::path& file, const std::optional<Vec2>& at);

    WorkbenchHost host;
    EditorContext context;
    Prompts prompts;
    JobQueue jobs;
    Project project;
    DocumentManager documents;
    RunResults results;
    PanelLayout panels;
    EditorMemory memory{documents, panels};
    Shortcuts shortcuts{host.shortcuts};
    /// By timeline: the file and the plan that it was last exported with.
    std::map<std::filesystem::path, std::pair<std::string, FilmPlan>> films;

private:
    void offerCopy();
};

} // namespace lapidary
