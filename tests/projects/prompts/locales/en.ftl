pick = Pick
