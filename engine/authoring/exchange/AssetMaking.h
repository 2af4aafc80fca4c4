#pragma once

#include "authoring/document/Editor.h"
#include "authoring/document/Forms.h"
#include <filesystem>

namespace lapidary {

// Bringing a file into the game that is being edited, and making something of it in one step. Each copies a
// file from outside into the game, and throws Error if it is not of the kind that is needed.

[[nodiscard]] bool isSoundFile(const std::filesystem::path& file);
[[nodiscard]] bool isFontFile(const std::filesystem::path& file);
[[nodiscard]] bool isImageFile(const std::filesystem::path& file);
/// Returns the name by which the game knows a file as a `texture`, `image`, `sprite`, `sound`, `model` or
/// `font`; or for a `picture` or a `replay` its path.
std::string bringIn(const EditorContext& context, const std::filesystem::path& file,
                    const std::string& subject);
/// Whether a subject's names stand for files, which `assetField` can then offer.
[[nodiscard]] bool isAssetSubject(const std::string& subject);
/// A field that shows the game's files of a subject as thumbnails, and brings in others. The context must
/// outlive it.
[[nodiscard]] FormField assetField(const EditorContext& context, std::string label,
                                   const std::string& subject, std::string value, const SetText& set);

/// Whether a file is a prefab, a model or a sprite.
[[nodiscard]] bool isPrefabSource(const std::filesystem::path& file, const std::filesystem::path& game);
/// The name of a prefab that shows such a file. It is made if the game has none.
std::string prefabFor(const EditorContext& context, const std::filesystem::path& file);
/// The same for a block with a PNG as its texture.
std::string blockFor(const EditorContext& context, const std::filesystem::path& file);
/// The name of the prefab `region`, which is only a trigger. It is made if the game has none.
std::string triggerPrefab(const EditorContext& context);
/// Asks how a picture is cut into frames, and makes a sprite and a prefab of it.
void askForSheetPrefab(EditorContext& context, const std::filesystem::path& file);
/// Asks whether a picture is to be a tileset, a block, a sprite or only a picture. `asTileset` stands in for
/// making a tileset that no map has.
void askWhatPictureIs(EditorContext& context, const std::filesystem::path& file,
                      const Callback& asTileset = {});

} // namespace lapidary
