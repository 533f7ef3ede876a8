# Why a lesson was refused.

lesson-unknown-method = There is no method "{ $name }". The methods are { $known }.
lesson-too-large-to-count = Methods count boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }.
lesson-too-large-to-step = Lessons step through boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }.
