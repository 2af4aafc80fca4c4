#pragma once

#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/document/Forms.h"

namespace lapidary {

// The empty stage on which a preview shows one block or one entity.

inline constexpr Vec3 pedestal(8.5, 8, 8.5);

/// Air all round, with one block in the middle.
[[nodiscard]] std::shared_ptr<const ColumnMap> columnsWith(BlockState state, const BlockTable& blocks);
[[nodiscard]] OrbitCamera pedestalCamera();
/// Lets the left button turn the camera too.
void turnAboutPedestal(OrbitCamera& camera, Pointer pointer, const Vec2& size);

/// The size of an entity's model or sprite in blocks, or zero if it has neither.
[[nodiscard]] Vec3 sizeOfLook(const ComponentValues& components, const Game& game);
/// Says that size, which the fitted preview hides.
[[nodiscard]] FormField sizeNote(const Vec3& size);
/// An entity on the pedestal, with its model or sprite scaled and moved to fill the view of `pedestalCamera`.
[[nodiscard]] Level::Placement fittedOnPedestal(ComponentValues components, const Game& game);

/// Whether its model or its sprite moves while the entity stands still.
[[nodiscard]] bool isAnimatedLook(const ComponentValues& components, const Game& game);

/// Whether it is a flat picture in a game that starts on a side-view map.
[[nodiscard]] bool isSeenFromSide(const Prefab& prefab, const Game& game);

/// A prefab with its children over the pedestal, as large as they are. If it `frames` them, the camera moves
/// to see all.
[[nodiscard]] std::vector<Level::Placement> stagedAtTrueSize(std::size_t prefab, const Game& game,
                                                             OrbitCamera& camera, bool frames);

} // namespace lapidary
