#include "editor/Project.h"

#include "authoring/document/Forms.h"
#include "authoring/renaming/References.h"
#include "content/CoreComponents.h"
#include "content/MapLevel.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/RecoveryStore.h"
#include "editor/RowMaps.h"
#include "editor/Workbench.h"
#include "formats/ModelFile.h"
#include "formats/tiled/JsonVocabulary.h"

#include <QDir>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

/// A game with faults, made fit to be drawn; or null if too little of it was read.
std::shared_ptr<const Game> usable(const std::shared_ptr<const Game>& game)
{
    if (game->player >= game->prefabs.size() || game->components.size() == 0)
        return nullptr;
    if (!game->textures.empty() &&
        std::ranges::all_of(game->models, [](const ModelAsset& model) { return model.file != nullptr; }))
        return game;
    const auto mended = std::make_shared<Game>(*game);
    mended->textures.push_back(chequer());
    for (std::size_t index = 0; index < game->models.size(); ++index) {
        if (!game->models[index].file)
            mended->models[index].file = std::make_shared<ModelFile>();
    }
    return mended;
}

std::shared_ptr<const Game> bareGame(const fs::path& folder)
{
    const auto game = std::make_shared<Game>();
    game->folder = folder;
    game->name = pathText(folder.filename());
    game->prefabs.add({"player"});
    for (const ValueType& type : engineComponentTypes())
        game->components.add(type);
    return usable(game);
}

} // namespace

Project::Project(const WorkbenchHost& host, EditorContext& context, JobQueue& jobs, const Callback& due)
    : m_host(host), m_context(context), m_jobs(jobs)
{
    m_checkDelay.setSingleShot(true);
    m_checkDelay.setInterval(std::chrono::milliseconds(200));
    QObject::connect(&m_checkDelay, &QTimer::timeout, &m_checkDelay, due);
}

void Project::setFolder(const fs::path& folder)
{
    m_checking = {};
    m_checkDue.reset();
    m_fileSteps.clear();
    m_context.folder = fs::weakly_canonical(fs::absolute(folder));
    m_context.game = m_context.latest = bareGame(m_context.folder);
    relist();
    auto [game, faults] = m_host.read(m_context.folder, {});
    takeChecked({std::move(game), std::move(faults), true});
}

bool Project::isBundled() const
{
    std::error_code ignored;
    return liesInside(m_context.folder, fs::weakly_canonical(m_host.support / "games", ignored));
}

fs::path Project::firstFile() const
{
    const Game& game = *m_context.game;
    const std::pair<std::string, std::string> first(
        "level", game.levels.size() == 0 ? "" : game.levels[game.firstLevel.value_or(0)].name);
    for (const auto& entry : m_listing) {
        if (thingOfFile(entry.first, m_context.folder) == first && kindOfFile(entry.first, m_context.folder))
            return entry.first;
    }
    return fileInGame(m_context.folder, game.world.biomes.empty() ? "game.json" : "biomes.json");
}

Project::Listing Project::listing() const
{
    Listing files;
    for (const fs::path& file : filesOfGame(m_context.folder)) {
        std::error_code ignored;
        files[file] = {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
    }
    return files;
}

Project::Listing Project::relist()
{
    Listing before = std::exchange(m_listing, listing());
    publishListing();
    return before;
}

void Project::publishListing()
{
    ++m_edition;
    m_context.files.clear();
    for (const auto& entry : m_listing)
        m_context.files.push_back(entry.first);
}

void Project::noteWritten(const fs::path& file)
{
    std::error_code ignored;
    m_listing[file] = {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
    publishListing();
}

void Project::check(bool redefines)
{
    m_checkDue = m_checkDue.value_or(false) || redefines;
    m_checkDelay.start();
}

void Project::startCheck(const std::function<std::vector<Revision>()>& unsaved)
{
    if (!m_checkDue || m_checking.valid() || m_checkDelay.isActive())
        return;
    m_checking =
        std::async(std::launch::async, [read = m_host.read, folder = m_context.folder, revisions = unsaved(),
                                        redefines = *std::exchange(m_checkDue, std::nullopt)] {
            auto [game, faults] = read(folder, filesOf(revisions));
            return Checked{std::move(game), std::move(faults), redefines};
        });
}

bool Project::hasCheckEnded() const
{
    return m_checking.valid() && m_checking.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Project::readNow(const std::vector<Revision>& unsaved, bool redefines)
{
    Checked checked{.game = {}, .faults = {}, .redefines = redefines};
    m_jobs.await("Reading the game", [&] {
        // A check that began earlier would bring an older game.
        if (m_checking.valid())
            m_checking.wait();
        std::tie(checked.game, checked.faults) = m_host.read(m_context.folder, filesOf(unsaved));
    });
    if (m_checking.valid())
        finishCheck();
    takeChecked(checked);
}

void Project::takeChecked(const Checked& checked)
{
    m_faults = checked.faults;
    std::ranges::copy(checked.game->warnings, std::back_inserter(m_faults));
    const std::shared_ptr game = usable(checked.game);
    m_context.latest = game ? game : m_context.latest;
    if (game && checked.redefines) {
        m_context.game = game;
        m_context.hasFaults =
            std::ranges::count(checked.faults, Diagnostic::Severity::Error, &Diagnostic::severity) > 0;
        renewPictures();
    }
}

void Project::applyStep(const std::string& name, const FileChanges& changes)
{
    constexpr std::size_t maxSteps = 16;

    FileChanges undoing;
    m_jobs.await(name, [&] { undoing = applyChanges(changes); });
    if (m_fileSteps.size() == maxSteps)
        m_fileSteps.erase(m_fileSteps.begin());
    m_fileSteps.push_back({name, changes, std::move(undoing)});
}

std::optional<std::string> Project::lastStep() const
{
    return m_fileSteps.empty() ? std::nullopt : std::optional(m_fileSteps.back().name);
}

void Project::undoStep()
{
    const FileStep& step = m_fileSteps.back();
    for (const auto& [file, bytes] : step.done) {
        if (bytesOnDisk(file) != bytes)
            throw Error(relativeText(file, m_context.folder) +
                        " has changed since, so that cannot be taken back");
    }
    m_jobs.await("Taking back: " + step.name, [&] { static_cast<void>(applyChanges(step.undoing)); });

    m_fileSteps.pop_back();
}

UnsavedFiles filesOf(const std::vector<Revision>& revisions)
{
    UnsavedFiles unsaved;
    for (const Revision& revision : revisions)
        unsaved.merge(revision->edited());
    return unsaved;
}

} // namespace lapidary
