#include "editor/Document.h"

#include "content/GameFolder.h"
#include "core/Hasher.h"

namespace lapidary {

namespace {

constexpr int maxSteps = 1000;
constexpr qint64 typingPauseMs = 1200;

class Step : public QUndoCommand {
public:
    Step(Editor& editor, Editor::Edit edit, const std::function<void()>& changed)
        : QUndoCommand(QString::fromStdString(edit.name)), m_editor(editor), m_edit(std::move(edit)),
          m_changed(changed)
    {
    }

    void undo() override { goTo(m_edit.before); }
    void redo() override { goTo(m_edit.after); }
    [[nodiscard]] int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* other) override
    {
        const Editor::Edit& next = static_cast<const Step*>(other)->m_edit;
        if (!next.merges || next.name != m_edit.name)
            return false;
        m_edit.after = next.after;
        return true;
    }

private:
    void goTo(const Revision& revision)
    {
        if (m_editor.revision() != revision)
            m_editor.restore(revision);
        m_changed();
    }

    Editor& m_editor;
    Editor::Edit m_edit;
    const std::function<void()>& m_changed;
};

std::uint64_t hashOnDisk(const std::filesystem::path& path)
{
    const std::optional bytes = bytesOnDisk(path);
    return bytes ? Hasher::of(*bytes) : 0;
}

} // namespace

Document::Reading Document::read(const DocumentKind& kind, const std::filesystem::path& path,
                                 const std::filesystem::path& folder, const UnsavedFiles& unsaved, Task& task)
{
    Reading reading{kind.read(path, GameFolder(folder, &unsaved), task), {}};
    reading.hashes = reading.revision->sources();
    const bool isInvented = kind.invents && hashOnDisk(path) == 0;
    reading.hashes[path] = isInvented ? 0 : Hasher::of(reading.revision->edited().at(path));
    return reading;
}

Document::Document(const DocumentKind& kind, EditorContext& context, const std::filesystem::path& path,
                   Reading reading, std::function<void()> changed)
    : m_kind(kind), m_editor(kind.open(context, path, reading.revision)), m_changed(std::move(changed)),
      m_saved(std::move(reading.revision)), m_hashes(std::move(reading.hashes))
{
    published = m_saved->tiledRoots(true);
    m_history.setUndoLimit(maxSteps);
    m_editor->committed = [this](const Editor::Edit& edit) { record(edit); };
}

void Document::record(const Editor::Edit& edit)
{
    Editor::Edit step = edit;
    step.merges = edit.merges && edit.before != m_saved && m_sinceEdit.isValid() &&
                  !m_sinceEdit.hasExpired(typingPauseMs);
    m_sinceEdit.start();
    m_hashes.merge(edit.after->sources());
    m_history.push(new Step(*m_editor, std::move(step), m_changed));
}

Document::DiskChange Document::diskChange() const
{
    std::vector<std::filesystem::path> changed;
    for (const auto& [file, hash] : m_hashes) {
        if (hashOnDisk(file) != hash)
            changed.push_back(file);
    }
    if (changed.empty())
        return DiskChange::None;
    const UnsavedFiles edited = isModified() ? unsavedFiles() : UnsavedFiles();
    const auto isOurs = [&](const std::filesystem::path& file) { return edited.contains(file); };
    return std::ranges::any_of(changed, isOurs) ? DiskChange::Under : DiskChange::Beside;
}

void Document::expect(const FileHashes& hashes)
{
    for (const auto& [file, hash] : hashes)
        m_hashes[file] = hash;
}

UnsavedFiles Document::unsavedFiles() const
{
    UnsavedFiles files = m_editor->revision()->edited();
    std::erase_if(files, [this](const auto& file) {
        return file.first != path() && m_written.contains(file.first) &&
               Hasher::of(file.second) == m_hashes.at(file.first);
    });
    return files;
}

void Document::acceptEqualFiles()
{
    const TiledRoots roots = m_editor->revision()->tiledRoots(false);
    if (std::ranges::none_of(roots, [this](const auto& root) {
            return m_hashes.contains(root.first) && hashOnDisk(root.first) != m_hashes.at(root.first);
        }))
        return;
    bool isAllSaved = true;
    for (const auto& [file, bytes] : m_editor->revision()->edited()) {
        const std::uint64_t hash = Hasher::of(bytes);
        if (hashOnDisk(file) != hash)
            isAllSaved = false;
        else if (std::exchange(m_hashes[file], hash) != hash)
            m_written.insert(file);
    }
    if (isAllSaved)
        m_saved = m_editor->revision();
}

void Document::ignoreDiskChanges()
{
    for (auto& [file, hash] : m_hashes)
        hash = hashOnDisk(file);
    m_saved.reset();
}

void Document::save()
{
    UnsavedFiles files = m_editor->revision()->edited();
    if (std::ranges::any_of(m_written,
                            [&](const std::filesystem::path& file) { return !files.contains(file); })) {
        for (auto& [file, bytes] : m_editor->revision()->files()) {
            if (m_written.contains(file))
                files.try_emplace(file, std::move(bytes));
        }
    }
    FileChanges changes;
    for (auto& [file, bytes] : files)
        changes[file] = std::move(bytes);
    static_cast<void>(applyChanges(changes));
    for (const auto& [file, bytes] : changes) {
        m_hashes[file] = Hasher::of(*bytes);
        m_written.insert(file);
    }
    m_saved = m_editor->revision();
}

void Document::adopt(const std::string& name, Reading reading, bool isSaved)
{
    if (isSaved)
        m_saved = reading.revision;
    // What was read from the disk is that file as it now is, and no longer one that this has changed.
    for (const auto& [file, hash] : reading.hashes) {
        if (isSaved || hash == hashOnDisk(file)) {
            m_hashes[file] = hash;
            m_written.erase(file);
        }
    }
    published = reading.revision->tiledRoots(true);
    record({name, m_editor->revision(), std::move(reading.revision)});
}

} // namespace lapidary
