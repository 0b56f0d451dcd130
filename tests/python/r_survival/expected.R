# Writes the simulated spells and R's estimates for them. Run `Rscript expected.R` in this folder.
library(survival)
set.seed(1)
n <- 160
spells <- data.frame(gpa = round(rnorm(n), 1), commutes = rbinom(n, 1, 0.5))
leaves <- ceiling(rexp(n, 0.3 * exp(-0.5 * spells$gpa + 0.4 * spells$commutes)))
# Nobody leaves in semester 3, and some are censored there.
leaves <- leaves + (leaves >= 3)
followed <- sample(2:6, n, replace = TRUE)
spells$duration <- pmin(leaves, followed)
spells$dropped_out <- as.integer(leaves <= followed)
write.csv(spells, "spells.csv", row.names = FALSE)

model <- Surv(duration, dropped_out) ~ gpa + commutes
curve <- survfit(update(model, . ~ 1), spells, conf.type = "log-log", ctype = 1)
cox <- coxph(model, spells, ties = "efron")
aalen <- aareg(model, spells, nmin = 1)
through <- function(steps) t(sapply(curve$time, function(t) colSums(steps[aalen$times <= t, ])))

expected <- list(
  kaplan_meier = curve$surv,
  kaplan_meier_se = curve$surv * curve$std.err,
  nelson_aalen = curve$cumhaz,
  nelson_aalen_se = curve$std.chaz,
  cox = coef(cox),
  cox_se = sqrt(diag(vcov(cox))),
  proportional_hazards_p = cox.zph(cox, transform = "identity")$table[, "p"],
  aalen = t(through(aalen$coefficient)),
  aalen_se = t(sqrt(through(aalen$coefficient^2)))
)
rows <- sapply(expected, function(values) paste(sprintf("%.10f", values), collapse = ", "))
heading <- paste("#", R.version.string, "with survival", packageVersion("survival"))
writeLines(c(heading, sprintf("%s: [%s]", names(rows), rows)), "expected.yml")
